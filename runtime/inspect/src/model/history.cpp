#include <kiln/detail/inspect/history.hpp>

#include <algorithm>
#include <cmath>

namespace kiln::detail::inspect {
namespace {

constexpr std::size_t fewest_moments = 4;

}  // namespace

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
