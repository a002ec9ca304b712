// Sounds and passing pictures, which have no bearing on play.
#pragma once

#include <emberkeep/prefab/Effect.hpp>
#include <emberkeep/type/Sound.hpp>
#include <emberkeep/type/Sounds.hpp>
#include <kiln/collide.hpp>

#include <tuple>

namespace emberkeep {

inline void cue(kiln::Access<Sounds> world, Sound which) {
  world.resource<Sounds>().begun |= collide::mask(which);
}

/// An effect is only for show, so a full world goes without.
void show(auto& system, const prefab::Effect& effect) { std::ignore = system.create(effect); }

}  // namespace emberkeep
