#pragma once

#include <emberkeep/type/Dice.hpp>
#include <kiln/access.hpp>
#include <kiln/vec2.hpp>

#include <bit>

namespace emberkeep {

/// Call it once a tick.
inline void shake(Dice& dice) { dice.state = dice.random.next(); }

/// From 0 to `sides` - 1. It depends on the tick and the place, not on who rolled before, so that
/// compaction, which reorders entities, cannot change the game.
inline int roll(kiln::Access<const Dice> world, kiln::Vec2 at, int sides) {
  const std::uint32_t tick = world.resource<Dice>().state;
  const std::uint64_t x = std::bit_cast<std::uint32_t>(at.x) ^ tick;
  const std::uint64_t y = std::bit_cast<std::uint32_t>(at.y) ^ tick;
  return kiln::Random{x << 32 | y}.below(sides);
}

}  // namespace emberkeep
