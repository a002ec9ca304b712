#pragma once

#include <kiln/sdl/canvas.hpp>

#include "situation.hpp"

namespace emberkeep {

/// Draws the present menu as centred lines.
void draw_menu(kiln::sdl::Canvas& canvas, const Situation& game, float top);

/// Draws it as a table of the options and their values.
void draw_options(kiln::sdl::Canvas& canvas, const Situation& game);

}  // namespace emberkeep
