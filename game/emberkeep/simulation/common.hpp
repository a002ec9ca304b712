// Small things that the systems of several subjects share. It names none of the game's components,
// so that a change to one compiles only the files that use it.
#pragma once

#include <emberkeep/type/Category.hpp>
#include <emberkeep/type/Height.hpp>
#include <kiln/collide.hpp>
#include <kiln/routine.hpp>

#include "geometry.hpp"

namespace emberkeep {

using collide::Body, collide::Box, collide::Position, collide::solid_in, collide::Touch;
using kiln::Entity, kiln::Status;

inline void count_down(int& ticks) { ticks = ticks > 0 ? ticks - 1 : 0; }

/// Times a routine's command, which is done on its call number `ticks`, or at once if `cut_short`.
inline Status after(int& timer, int ticks, bool cut_short = false) {
  ++timer;
  if (timer < ticks && !cut_short) return Status::running;
  timer = 0;
  return Status::done;
}

}  // namespace emberkeep
