#pragma once

#include <emberkeep/type/Dice.hpp>
#include <kiln/access.hpp>
#include <kiln/vec2.hpp>

#include <bit>

namespace emberkeep {

/// From 0 to `sides` - 1. It depends on the tick and the place, not on who rolled before, so that
/// compaction, which reorders entities, cannot change the game.
inline int roll(kiln::Access<const Dice> world, kiln::Vec2 at, int sides) {
  std::uint32_t bits = world.resource<Dice>().state;
  for (const float coordinate : {at.x, at.y}) {
    bits = (bits ^ std::bit_cast<std::uint32_t>(coordinate)) * 0x9E37'79B1;
    bits ^= bits >> 15;
  }
  return static_cast<int>(bits * 0x9E37'79B1 >> 16) % sides;
}

}  // namespace emberkeep
