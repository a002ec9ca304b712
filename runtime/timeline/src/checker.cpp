#include "checker.hpp"

#include <kiln/timeline.hpp>

#include <algorithm>
#include <sstream>
#include <string>

namespace kiln::detail::timeline {
namespace {

Error mismatch(std::uint64_t tick, const Core& first, const Core& again) {
  std::ostringstream out;
  const std::size_t count = print_differences(first, again, out, 1);
  std::string line = out.str();
  if (count > 0) line.pop_back();
  if (count > 1) line += " (and " + std::to_string(count - 1) + " more)";
  return Error{"tick ", tick, " gave another result when it was run again: ", line};
}

}  // namespace

Checker::Checker(const Core& core, std::uint32_t depth) : depth_{std::min(depth, max_depth)} {
  make_room(core);
}

void Checker::make_room(const Core& core) {
  ring_.clear();
  while (ring_.size() <= depth_)
    ring_.push_back({Shadow{core}, io::Bytes(frame_size(core.schema))});
  restart();
}

void Checker::before_tick(const Core& core, std::uint64_t now) {
  const Core& room = ring_.front().shadow.core();
  if (!std::ranges::equal(room.capacities, core.capacities) ||
      room.origins.recording() != core.origins.recording()) {
    make_room(core);
  }
  if (known_ != 0) return;
  state_at(now).shadow.capture(core);
  known_ = 1;
}

Result<void> Checker::check(Core& core, std::uint64_t now, Frame frame, std::uint64_t hash,
                            Repeat repeat) {
  // The tick may have assigned another world to this one.
  if (!std::ranges::equal(ring_.front().shadow.core().capacities, core.capacities)) restart();
  if (known_ == 0) return {};
  State& present = state_at(now);
  present.shadow.capture(core);
  std::ranges::copy(frame, present.frame.begin());
  present.hash = hash;
  const std::uint32_t back = std::min(known_, depth_);
  known_ = back + 1;

  Result<void> verdict = state_at(now - back).shadow.restore_into(core);
  for (std::uint64_t tick = now - back + 1; verdict && tick <= now; ++tick) {
    const State& first = state_at(tick);
    if (repeat(first.frame) != first.hash) verdict = mismatch(tick, first.shadow.core(), core);
  }
  if (!verdict) restart();
  const Result<void> restored = present.shadow.restore_into(core);
  return verdict ? restored : verdict;
}

}  // namespace kiln::detail::timeline
