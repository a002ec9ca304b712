#include <kiln/detail/inspect/history.hpp>

#include <algorithm>
#include <cmath>

namespace kiln::detail::inspect {
namespace {

constexpr std::size_t fewest_moments = 4;

}  // namespace

std::size_t snapshot_bytes(const Core& core) {
  const SchemaInfo& schema = core.schema;
  const std::size_t slots = std::size_t{words_for(core.entities.capacity())} * block_size;
  const std::size_t bitset = slots / 7 + 640;  // with its summary, rounded up to whole groups
  const std::size_t store = 512 + 2 * bitset;
  constexpr std::size_t stagger = 4096 + 256;
  constexpr std::size_t number = sizeof(std::uint32_t);

  // Generations, origins, blocks and scratch; then the blocks of each kind.
  std::size_t bytes = sizeof(Core) + slots * 36 + 8 * bitset + schema.systems.size() * 64;
  bytes += schema.kinds.size() * (slots / 256 + 768);
  for (const ComponentInfo& info : schema.components) {
    bytes += store + (info.role == Role::flag ? 0 : stagger);
    if (info.role == Role::column) bytes += slots * info.type.size;
    if (info.role != Role::pool) continue;
    bytes += slots * number + core.capacities[info.capacity] * (info.type.size + 3 * number);
  }
  for (const ResourceInfo& info : schema.resources) {
    bytes += 256 + (has_room_for(Purpose::snapshot, info) ? info.type.size : 0);
  }
  for (const EventInfo& info : schema.events) {
    bytes += 512 + info.readers.size() * 16 + core.capacities[info.capacity] * info.type.size;
  }
  for (const EventInfo& info : schema.inboxes) {
    bytes +=
        store + slots * number + core.capacities[info.capacity] * (info.type.size + 2 * number);
  }
  return bytes + schema.lists.size() * (store + slots * 4 * number);
}

History::History(const Core& core, std::uint64_t span_ticks, std::size_t budget_bytes)
    : span_{span_ticks}, bytes_each_{snapshot_bytes(core)} {
  const std::size_t affordable = budget_bytes / bytes_each_;
  if (span_ != 0 && affordable >= fewest_moments) capacity_ = affordable;
}

void History::record(const Core& core, std::uint64_t tick) {
  if (capacity_ == 0) return;
  while (!moments_.empty() && moments_.back().tick >= tick) drop(size() - 1);
  while (size() > 1 && moments_[1].tick + span_ <= tick) drop(0);
  if (size() == capacity_) drop(least_missed(tick));
  if (spare_.empty()) spare_.emplace_back(core);
  moments_.push_back({tick, std::move(spare_.back())});
  spare_.pop_back();
  moments_.back().shadow.capture(core);
}

Result<void> History::restore(Core& core, std::size_t index) const {
  return moments_[index].shadow.restore_into(core);
}

std::size_t History::index_at(std::uint64_t tick) const {
  const auto after = std::ranges::upper_bound(moments_, tick, {}, &Moment::tick);
  return after == moments_.begin() ? 0 : static_cast<std::size_t>(after - moments_.begin()) - 1;
}

/// The moment that leaves the smallest gap for its age. The first and the last stay.
std::size_t History::least_missed(std::uint64_t now) const {
  const auto loss = [&](std::size_t index) {
    const auto gap = static_cast<double>(tick(index + 1) - tick(index - 1));
    return gap / std::sqrt(static_cast<double>(now - tick(index)));
  };
  std::size_t least = 1;
  for (std::size_t index = 2; index + 1 < size(); ++index) {
    if (loss(index) < loss(least)) least = index;
  }
  return least;
}

void History::drop(std::size_t index) {
  spare_.push_back(std::move(moments_[index].shadow));
  moments_.erase(moments_.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace kiln::detail::inspect
