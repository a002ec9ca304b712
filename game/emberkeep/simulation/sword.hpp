#pragma once

#include <emberkeep/type/Figure.hpp>
#include <emberkeep/type/Recoil.hpp>

#include "common.hpp"
#include "effects.hpp"

namespace emberkeep {

/// Ends the wielder's swing with a spark at `where`, and jolts them back.
void bounce(auto& system, Entity wielder, Vec2 where) {
  Figure* figure = system.template get<Figure>(wielder);
  if (figure == nullptr || figure->swing == 0) return;
  figure->swing = 0;
  figure->rebound = 12;
  if (Recoil* recoil = system.template get<Recoil>(wielder)) {
    recoil->velocity = toward(figure->facing) * -1.2F;
    recoil->ticks_left = 4;
  }
  show(system, {.at = where + Vec2{0, 8}, .sprite = "spark_flies", .ticks = 12, .lift = 13});
  cue(system, Sound::clink);
}

}  // namespace emberkeep
