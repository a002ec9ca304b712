#pragma once

#include <emberkeep/names.hpp>
#include <kiln/access.hpp>
#include <kiln/rooms.hpp>
#include <kiln/sdl/canvas.hpp>

#include "sprites.hpp"

namespace emberkeep {

using SceneAccess =
    kiln::Access<const collide::Position, const collide::Pin, const rooms::Room, const Sprite,
                 const Shadow, const Figure, const Health, const Story>;

/// Draws the loaded rooms and what is in them, and leaves the canvas's view at `corner`.
void draw_scene(kiln::sdl::Canvas& canvas, SceneAccess world, const rooms::Atlas& atlas,
                kiln::Vec2 corner, Sprites& sprites);

}  // namespace emberkeep
