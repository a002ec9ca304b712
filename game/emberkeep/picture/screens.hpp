#pragma once

#include <kiln/sdl/canvas.hpp>

#include "situation.hpp"

namespace emberkeep {

/// Draws the present screen's pictures, words and menu.
void draw_screen(kiln::sdl::Canvas& canvas, const Situation& game);

}  // namespace emberkeep
