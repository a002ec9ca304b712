// The walls of one cell, as codegen/kiln/maps/rooms/walls.py lays them for a whole map.
#include <kiln/rooms/detail/cells.hpp>

#include <algorithm>
#include <utility>

namespace kiln::rooms::detail {
namespace {

constexpr unsigned side_bits = 0x0F;
constexpr unsigned passing_bits = 0xF0;  // the levels that a table's cell lets through

const Footprint* footprint_of(const Shared& shared, const Room& room, Cell cell) {
  const SavedCell saved = to_saved(room, cell);
  const std::vector<Terrain::Set>& sets = room.plan.terrain.tilesets;
  const auto set = std::ranges::find(sets, saved.tileset, &Terrain::Set::key);
  if (set == sets.end()) return nullptr;
  const std::vector<Footprint>& all = shared.footprints[set->footprints];
  const std::pair wanted{saved.tile, saved.flips};
  const auto found = std::ranges::lower_bound(all, wanted, {}, &Footprint::order);
  return found != all.end() && found->order() == wanted ? &*found : nullptr;
}

/// The table's cell that blocks just what either does, if there is one.
std::optional<std::uint8_t> blocking_both(std::uint8_t a, std::uint8_t b) {
  if (a == 0 || b == 0) return static_cast<std::uint8_t>(a | b);
  const auto merged = static_cast<std::uint8_t>(((a | b) & side_bits) | (a & b & passing_bits));
  const auto differences = static_cast<unsigned>(a ^ b);
  const bool is_exact = merged == a || merged == b || (differences & side_bits) == 0 ||
                        (differences & passing_bits) == 0;
  return is_exact ? std::optional{merged} : std::nullopt;
}

Wall box_filling(const Room& room, Vec2 corner, std::uint8_t whole) {
  const Vec2 half{static_cast<float>(room.cell_width) / 2,
                  static_cast<float>(room.cell_height) / 2};
  return {.solid = static_cast<std::uint8_t>(whole & side_bits),
          .levels = static_cast<std::uint8_t>((~unsigned{whole} & passing_bits) >> 4U),
          .at = corner + half,
          .half = half};
}

}  // namespace

std::uint8_t walls_at(const Shared& shared, const Room& room, const Site& site, Cell cell,
                      CellSource others, FunctionRef<void(const Wall&)> visit) {
  const auto own = static_cast<std::uint32_t>(site.layer - room.layers.data());
  const auto& stacks = room.plan.terrain.stacks;
  const auto stack = std::ranges::find_if(
      stacks, [&](const auto& layers) { return std::ranges::find(layers, own) != layers.end(); });
  if (stack == stacks.end()) return 0;

  const Vec2 corner = corner_of(room, site);
  std::uint8_t whole = 0;
  for (const std::uint32_t index : *stack) {
    const Cell held = index == own ? cell : others(room.layers[index], site.column, site.row);
    const Footprint* footprint = footprint_of(shared, room, held);
    if (footprint == nullptr) continue;
    if (const std::optional<std::uint8_t> merged = blocking_both(whole, footprint->whole)) {
      whole = *merged;
    } else {
      visit(box_filling(room, corner, footprint->whole));
    }
    if (index != own) continue;
    for (Wall part : footprint->parts) {
      part.at += corner;
      visit(part);
    }
  }
  return whole;
}

}  // namespace kiln::rooms::detail
