#pragma once

#include <emberkeep/names.hpp>
#include <kiln/access.hpp>
#include <kiln/sdl/canvas.hpp>
#include <kiln/sdl/host.hpp>
#include <kiln/statistics.hpp>

#include "sprites.hpp"

#include <span>

namespace emberkeep {

using DebugAccess =
    kiln::Access<const collide::Position, const collide::Body, const collide::Hitmap,
                 const collide::Tiles, const collide::Member, const collide::Seeker, const Knight>;

/// Draws the layers that F1 to F4 switch on, over the scene.
void draw_debug_shapes(kiln::sdl::Canvas& canvas, const kiln::sdl::Host& host, DebugAccess world,
                       Sprites& sprites);

/// Draws those of F5 and F6, over everything.
void draw_debug_figures(kiln::sdl::Canvas& canvas, const kiln::sdl::Host& host,
                        std::span<const kiln::Timing> timings, std::span<const kiln::Usage> usage);

}  // namespace emberkeep
