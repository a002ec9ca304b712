#include <kiln/detail/timeline/history.hpp>

#include <kiln/detail/values/values.hpp>

#include <algorithm>
#include <iterator>

namespace kiln::detail::timeline {

// Saves are planned to fill three quarters of the budget, and inputs at most the rest.
History::History(std::uint64_t span, std::size_t budget, std::size_t frame_size)
    : budget_{budget}, frame_size_{frame_size} {
  span_ = std::min<std::uint64_t>(span, budget / 4 / step_size());
}

void History::add_tick(const Core& core, std::uint64_t tick, Frame frame, std::uint64_t hash) {
  if (!is_on()) return;
  forget_from(tick);
  if (stretches_.empty()) {
    offer(core, tick);
    return;
  }
  Stretch& last = stretches_.back();
  const bool follows =
      reach(last) + 1 == tick && std::ranges::equal(last.switched_off, core.switched_off);
  if (follows) {
    last.steps.insert(last.steps.end(), frame.begin(), frame.end());
    last.steps.resize(last.steps.size() + sizeof hash);
    store(&last.steps[last.steps.size() - sizeof hash], hash);
    recount(last);
  }
  expire(tick);
  if (!follows || is_due(tick)) save(core, tick);
  thin_out();
}

void History::offer(const Core& core, std::uint64_t tick) {
  if (!is_on()) return;
  // With no save at all the last one did not fit, so the next is tried no sooner than usual.
  const bool is_waiting = stretches_.empty() && tick > newest_ && tick % stride_ != 0;
  forget_from(tick);
  expire(tick);
  if (!is_waiting && is_due(tick)) save(core, tick);
  thin_out();
}

void History::keep(const Core& core, std::uint64_t tick) {
  if (!is_on()) return;
  forget_from(tick);
  expire(tick);
  save(core, tick);
  thin_out();
}

Result<void> History::go_to(Core*& core, std::uint64_t tick, std::uint64_t& now,
                            Repeat repeat) const {
  const Stretch& from = *std::prev(std::ranges::upper_bound(stretches_, tick, {}, &Stretch::tick));
  if (Result<void> restored = from.moment.restore_into(core); !restored) return restored;
  now = from.tick;

  const std::vector<char> switched_off(core->switched_off.begin(), core->switched_off.end());
  const Finally switch_back{[&] { std::ranges::copy(switched_off, core->switched_off.begin()); }};
  std::ranges::copy(from.switched_off, core->switched_off.begin());
  for (Frame steps = from.steps; now < tick; ++now, steps = steps.subspan(step_size())) {
    if (repeat(steps.first(frame_size_)) == load<std::uint64_t>(&steps[frame_size_])) continue;
    const std::uint64_t differed = now + 1;
    if (Result<void> restored = from.moment.restore_into(core); !restored) return restored;
    now = from.tick;
    return Error{
        "tick ",    differed, " gave another result when it was run again, so the world is ",
        "at tick ", now,      "; check_determinism can find the cause"};
  }
  return {};
}

std::vector<Span> History::reachable() const {
  const std::uint64_t oldest = newest_ - std::min(newest_, span_);
  std::vector<Span> spans;
  for (const Stretch& stretch : stretches_) {
    const Span span{std::clamp(oldest, stretch.tick, reach(stretch)), reach(stretch)};
    if (!spans.empty() && spans.back().last + 1 >= span.first) {
      spans.back().last = span.last;
    } else {
      spans.push_back(span);
    }
  }
  return spans;
}

std::uint64_t History::reach(const Stretch& stretch) const {
  return stretch.tick + stretch.steps.size() / step_size();
}

bool History::is_due(std::uint64_t tick) const {
  return stretches_.empty() || tick - stretches_.back().tick >= stride_;
}

void History::forget_from(std::uint64_t tick) {
  newest_ = tick;
  while (!stretches_.empty() && stretches_.back().tick >= tick) drop(std::prev(stretches_.end()));
  if (stretches_.empty()) return;
  Stretch& last = stretches_.back();
  if (reach(last) >= tick) {
    last.steps.resize(static_cast<std::size_t>(tick - 1 - last.tick) * step_size());
  }
}

void History::save(const Core& core, std::uint64_t tick) {
  if (spare_.empty()) spare_.emplace_back();
  Stretch& made = spare_.front();
  const bool is_saved = made.moment.capture(core).has_value();
  made.tick = tick;
  made.switched_off.assign(core.switched_off.begin(), core.switched_off.end());

  const std::size_t affordable = budget_ / 4 * 3 / (sizeof(Stretch) + made.moment.bytes());
  stride_ = is_saved ? (span_ - 1) / std::max<std::size_t>(affordable, 1) + 1 : span_;
  made.steps.clear();
  made.steps.reserve(static_cast<std::size_t>(stride_) * step_size());
  recount(made);
  if (is_saved) stretches_.splice(stretches_.end(), spare_);
}

void History::expire(std::uint64_t tick) {
  while (saves() > 1 && std::next(stretches_.begin())->tick + span_ <= tick) {
    drop(stretches_.begin());
  }
}

/// Drops the saves that leave the smallest gaps. The first and the last stay as long as they can.
void History::thin_out() {
  while (bytes_ > budget_) {
    if (!spare_.empty()) {
      bytes_ -= spare_.front().counted;
      spare_.clear();
      continue;
    }
    if (saves() <= 2) {
      drop(stretches_.begin());
      continue;
    }
    const auto gap = [](Stretches::iterator at) {
      return std::next(at)->tick - std::prev(at)->tick;
    };
    auto least = std::next(stretches_.begin());
    for (auto at = least; std::next(at) != stretches_.end(); ++at) {
      if (gap(at) < gap(least)) least = at;
    }
    if (Stretch& before = *std::prev(least); reach(before) == least->tick) {
      before.steps.reserve(before.steps.size() + least->steps.size());
      before.steps.insert(before.steps.end(), least->steps.begin(), least->steps.end());
      recount(before);
    }
    drop(least);
  }
}

void History::recount(Stretch& stretch) {
  bytes_ -= stretch.counted;
  stretch.counted = sizeof(Stretch) + stretch.moment.bytes() + stretch.switched_off.capacity() +
                    stretch.steps.capacity();
  bytes_ += stretch.counted;
}

void History::drop(Stretches::iterator stretch) {
  if (spare_.empty()) {
    spare_.splice(spare_.end(), stretches_, stretch);
  } else {
    bytes_ -= stretch->counted;
    stretches_.erase(stretch);
  }
}

}  // namespace kiln::detail::timeline
