#pragma once

#include <kiln/detail/timeline/history.hpp>
#include <kiln/snapshot.hpp>

#include <cstdint>
#include <vector>

namespace kiln::detail::timeline {

/// The determinism check: snapshots of the last ticks, which it runs again and compares.
class Checker {
 public:
  static constexpr std::uint32_t max_depth = 120;

  Checker(const Core& core, std::uint32_t depth);

  /// The ticks so far no longer lead to the world as it is.
  void restart() { known_ = 0; }

  void before_tick(const Core& core, std::uint64_t now);

  /// Follows the tick that led to `now`, and leaves the world as it found it.
  Result<void> check(Core& core, std::uint64_t now, Frame frame, std::uint64_t hash, Repeat repeat);

 private:
  struct State {
    Shadow shadow;
    io::Bytes frame;  // that led to it
    std::uint64_t hash = 0;
  };

  void make_room(const Core& core);
  State& state_at(std::uint64_t tick) { return ring_[tick % ring_.size()]; }

  std::uint32_t depth_;
  std::uint32_t known_ = 0;  // states in the ring
  std::vector<State> ring_;
};

}  // namespace kiln::detail::timeline
