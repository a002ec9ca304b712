#pragma once

#include <hunt/world.hpp>
#include <kiln/detail/timeline/driver.hpp>
#include <kiln/timeline.hpp>

#include <cstdint>
#include <functional>
#include <map>

namespace hunt {

/// A world with a timeline, and a player whose input depends only on the tick and on `style`.
struct Game {
  explicit Game(const Capacities& capacities = {}) : world{capacities} {}

  /// Sets the input, runs the ticks, and notes their hashes.
  void play(std::uint64_t ticks);
  void steer();

  /// Gives the first error of a replay, or nothing.
  kiln::Result<void> play_out();

  kiln::detail::timeline::Driver& driver() { return kiln::detail::timeline::driver_of(timeline); }

  World world;
  std::function<void()> extra = [] {};  // ends each tick
  kiln::Timeline timeline{world, [this] {
                            world.run<schedule::Tick>();
                            extra();
                          }};
  std::uint64_t style = 0;
  std::map<std::uint64_t, std::uint64_t> hashes;
};

}  // namespace hunt
