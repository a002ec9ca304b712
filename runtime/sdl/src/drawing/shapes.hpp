#pragma once

// Shapes are made of filled rectangles, so that every renderer gives the same pixels. None is
// covered twice, which a translucent color would show.

#include <kiln/detail/drawing/painter.hpp>

#include <span>

namespace kiln::detail {

void fill_ring(Painter& painter, SDL_Point center, float radius, float thickness, sdl::Color color);

/// Leaves out the pixel `to`, where the next line of an outline begins.
void trace_line(Painter& painter, SDL_Point from, SDL_Point to, sdl::Color color);

void trace_rectangle(Painter& painter, const SDL_Rect& area, sdl::Color color);

/// Fills the pixels whose centres are inside, by the even-odd rule.
void fill_polygon(Painter& painter, Vec2 at, std::span<const Vec2> points, sdl::Color color);

}  // namespace kiln::detail
