#pragma once

#include <kiln/sdl/canvas.hpp>

#include "situation.hpp"

namespace emberkeep {

/// Draws the hearts, the keys and the Warden's health.
void draw_hud(kiln::sdl::Canvas& canvas, ScreenAccess world);

/// Draws a sign's words and the room's title, out of the hero's way.
void draw_captions(kiln::sdl::Canvas& canvas, const Situation& game);

/// How far down the picture the hero's feet are.
float hero_depth(const Situation& game);

}  // namespace emberkeep
