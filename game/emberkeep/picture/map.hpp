#pragma once

#include <kiln/sdl/canvas.hpp>

#include "situation.hpp"

namespace emberkeep {

/// Draws every room in small, with marks for the hero and the next goal.
void draw_map(kiln::sdl::Canvas& canvas, const Situation& game);

}  // namespace emberkeep
