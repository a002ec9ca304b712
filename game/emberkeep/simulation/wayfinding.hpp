#pragma once

#include <kiln/collide.hpp>

#include <cstdint>

namespace emberkeep {

/// A box that looks for its way among the solids.
struct Walker {
  /// Whether it would meet `goal` before any solid, if it went straight at its centre.
  [[nodiscard]] bool has_clear_run(const collide::Box& goal) const;

  /// The first few pixels of the shortest way to `goal`, or to as near as it can get. It is zero
  /// once the walker is there.
  [[nodiscard]] kiln::Vec2 step_towards(const collide::Box& goal) const;

  collide::Solids solids;
  collide::Box box;
  std::uint8_t levels;
};

}  // namespace emberkeep
