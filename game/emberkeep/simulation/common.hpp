// Small things that the systems of several subjects share.
#pragma once

#include <emberkeep/prefab/Effect.hpp>
#include <emberkeep/type/Category.hpp>
#include <emberkeep/type/Dice.hpp>
#include <emberkeep/type/Height.hpp>
#include <emberkeep/type/Sound.hpp>
#include <emberkeep/type/Sounds.hpp>
#include <emberkeep/type/Whereabouts.hpp>
#include <kiln/collide.hpp>
#include <kiln/routine.hpp>
#include <kiln/transaction.hpp>
#include <rooms/list/Contents.hpp>

#include "geometry.hpp"

#include <bit>
#include <tuple>

namespace emberkeep {

using collide::Body, collide::Box, collide::Position, collide::solid_in, collide::Touch;
using kiln::Entity, kiln::Status;

inline void count_down(int& ticks) { ticks = ticks > 0 ? ticks - 1 : 0; }

/// Times a routine's command, which is done on its call number `ticks`, or at once if `cut_short`.
inline Status after(int& timer, int ticks, bool cut_short = false) {
  timer = cut_short || timer + 1 >= ticks ? 0 : timer + 1;
  return timer == 0 ? Status::done : Status::running;
}

/// From 0 to `sides` - 1. It depends on the tick and the place, not on who rolled before, so that
/// compaction, which reorders entities, cannot change the game.
inline int roll(kiln::Access<const Dice> world, Vec2 at, int sides) {
  std::uint32_t bits = world.resource<Dice>().state;
  for (const float coordinate : {at.x, at.y}) {
    bits = (bits ^ std::bit_cast<std::uint32_t>(coordinate)) * 0x9E37'79B1;
    bits ^= bits >> 15;
  }
  return static_cast<int>(bits * 0x9E37'79B1 >> 16) % sides;
}

inline void cue(kiln::Access<Sounds> world, Sound which) {
  world.resource<Sounds>().begun |= collide::mask(which);
}

/// An effect is only for show, so a full world goes without.
void show(auto& system, const prefab::Effect& effect) { std::ignore = system.create(effect); }

/// Makes something that goes when the hero's room does. A full world goes without this too.
void put_in_room(auto& system, const auto& prefab) {
  kiln::Transaction transaction{system};
  const Entity room = system.template resource<Whereabouts>().room;
  transaction.template link<rooms::list::Contents>(room, transaction.create(prefab));
  std::ignore = transaction.commit();
}

}  // namespace emberkeep
