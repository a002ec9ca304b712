#pragma once

#include <emberkeep/names.hpp>
#include <kiln/access.hpp>
#include <kiln/sdl/canvas.hpp>
#include <kiln/sdl/host.hpp>

#include "sprites.hpp"

namespace emberkeep {

using DebugAccess =
    kiln::Access<const collide::Position, const collide::Body, const collide::Hitmap,
                 const collide::Tiles, const collide::Member, const collide::Seeker, const Knight>;

/// Draws the layers that F1 to F4 switch on, over the scene.
void draw_debug_shapes(kiln::sdl::Canvas& canvas, const kiln::sdl::Host& host, DebugAccess world,
                       Sprites& sprites);

}  // namespace emberkeep
