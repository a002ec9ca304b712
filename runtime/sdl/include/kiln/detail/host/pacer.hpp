#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace kiln::detail {

/// Says how many fixed ticks each frame owes.
class Pacer {
 public:
  /// After a stall or a breakpoint the game resumes, rather than racing to catch up.
  static constexpr std::chrono::nanoseconds longest_frame = std::chrono::milliseconds{250};

  explicit Pacer(int ticks_per_second) : ticks_per_second_{ticks_per_second} {}

  [[nodiscard]] int ticks_due(std::chrono::nanoseconds elapsed) {
    owed_ += std::min(elapsed, longest_frame).count() * ticks_per_second_;
    const std::int64_t ticks = owed_ / whole_tick;
    owed_ %= whole_tick;
    return static_cast<int>(ticks);
  }

  /// How much of the next tick's time has passed, from 0 to 1.
  [[nodiscard]] float fraction() const {
    return static_cast<float>(owed_) / static_cast<float>(whole_tick);
  }

 private:
  static constexpr std::int64_t whole_tick = std::nano::den;

  std::int64_t ticks_per_second_;
  // Starts half a tick in: on a display of the tick's own rate, jitter would otherwise give
  // frames of no tick and of two.
  std::int64_t owed_ = whole_tick / 2;
};

}  // namespace kiln::detail
