#include <kiln/rooms/detail/cells.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

namespace kiln::rooms::detail {
namespace {

constexpr std::uint32_t horizontal_bit = 0x8000'0000U;
constexpr std::uint32_t vertical_bit = 0x4000'0000U;
constexpr std::uint32_t diagonal_bit = 0x2000'0000U;

Cell cell_of(const UsedTileset& used, std::uint32_t tile, Flips flips) {
  return {(used.first_gid + tile) | (flips.horizontal ? horizontal_bit : 0) |
          (flips.vertical ? vertical_bit : 0) | (flips.diagonal ? diagonal_bit : 0)};
}

/// Clamped to what a pack's areas can hold.
std::int32_t in_cells(float pixels, std::int32_t cell_size) {
  constexpr double most = 1 << 28;
  return static_cast<std::int32_t>(std::clamp(std::floor(double{pixels} / cell_size), -most, most));
}

}  // namespace

const Layer* tile_layer(const Room& room, std::string_view name) {
  const auto found = std::ranges::find_if(room.layers, [&](const Layer& layer) {
    return layer.kind == LayerKind::tiles && layer.name == name;
  });
  return found != room.layers.end() ? &*found : nullptr;
}

Area reach_of(const Room& room, const Layer& layer) {
  const Vec2 low = room.bounds.corner;
  const Vec2 high = low + room.bounds.size;
  const auto [x, y, width, height] = layer.area;
  const std::int32_t left = std::min(x, in_cells(low.x, room.cell_width));
  const std::int32_t top = std::min(y, in_cells(low.y, room.cell_height));
  return {left, top, std::max(x + width, in_cells(high.x, room.cell_width)) - left,
          std::max(y + height, in_cells(high.y, room.cell_height)) - top};
}

std::optional<Site> site_at(const Room& room, const Layer& layer, Vec2 point) {
  const Vec2 at = point - layer.offset;
  if (layer.kind != LayerKind::tiles || !std::isfinite(at.x) || !std::isfinite(at.y)) return {};
  const Site site{&layer, in_cells(at.x, room.cell_width), in_cells(at.y, room.cell_height)};
  const auto [x, y, width, height] = reach_of(room, layer);
  if (site.column < x || site.row < y || site.column >= x + width || site.row >= y + height) {
    return {};
  }
  return site;
}

Vec2 corner_of(const Room& room, const Site& site) {
  return site.layer->offset +
         Vec2{static_cast<float>(site.column) * static_cast<float>(room.cell_width),
              static_cast<float>(site.row) * static_cast<float>(room.cell_height)};
}

Result<Cell> cell_for(const Room& room, const Tile* tile, Flips flips) {
  if (tile == nullptr) return Cell{};
  for (const UsedTileset& used : room.tilesets) {
    const Cell cell = cell_of(used, tile->id, flips);
    if (room.tile(cell) == tile) return cell;
  }
  return Error{"its map cannot show tile ", tile->id, " of the tileset '", tile->tileset->name,
               "'; add that tileset to the map"};
}

std::uint32_t key_of(const Room& room, const Layer& layer) {
  const std::vector<std::uint32_t>& keys = room.plan.terrain.layer_keys;
  const Layer* first = room.layers.data();
  if (std::less{}(&layer, first) || !std::less{}(&layer, first + keys.size())) return 0;
  return keys[static_cast<std::size_t>(&layer - first)];
}

SavedCell to_saved(const Room& room, Cell cell) {
  const Tile* tile = room.tile(cell);
  if (tile == nullptr) return {};
  const auto used = std::ranges::find(room.tilesets, tile->tileset, &UsedTileset::tileset);
  const auto index = static_cast<std::size_t>(used - room.tilesets.begin());
  const auto [horizontal, vertical, diagonal] = cell.flips();
  return {
      room.plan.terrain.tilesets[index].key, tile->id,
      static_cast<std::uint8_t>((horizontal ? 1 : 0) | (vertical ? 2 : 0) | (diagonal ? 4 : 0))};
}

std::optional<Cell> from_saved(const Room& room, const SavedCell& saved) {
  if (saved.tileset == 0) return Cell{};
  const std::vector<Terrain::Set>& sets = room.plan.terrain.tilesets;
  const auto set = std::ranges::find(sets, saved.tileset, &Terrain::Set::key);
  if (set == sets.end()) return {};
  const UsedTileset& used = room.tilesets[static_cast<std::size_t>(set - sets.begin())];
  if (used.tileset->find(saved.tile) == nullptr) return {};
  return cell_of(used, saved.tile,
                 {(saved.flips & 1U) != 0, (saved.flips & 2U) != 0, (saved.flips & 4U) != 0});
}

}  // namespace kiln::rooms::detail
