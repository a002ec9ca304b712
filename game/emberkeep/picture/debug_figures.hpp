#pragma once

#include <kiln/sdl/canvas.hpp>
#include <kiln/sdl/host.hpp>
#include <kiln/statistics.hpp>

#include <span>

namespace emberkeep {

/// Draws the tables that F5 and F6 switch on, over everything.
void draw_debug_figures(kiln::sdl::Canvas& canvas, const kiln::sdl::Host& host,
                        std::span<const kiln::Timing> timings, std::span<const kiln::Usage> usage);

}  // namespace emberkeep
