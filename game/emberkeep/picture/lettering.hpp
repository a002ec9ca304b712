// The words, veils and panels that every screen is made of.
#pragma once

#include <kiln/sdl/bindings.hpp>
#include <kiln/sdl/canvas.hpp>

#include "colors.hpp"
#include "simulation/exits.hpp"

#include <string>
#include <string_view>

namespace emberkeep {

inline constexpr float middle = view_size.x / 2;

/// Rises from 0 to 1 as `age` goes from `from` to `to`.
float ramp(int age, int from, int to);

kiln::sdl::Color faded(kiln::sdl::Color color, float opacity);

void veil(kiln::sdl::Canvas& canvas, float opacity);

/// A dark plate with rounded corners, behind something that lies over the scene.
void backing(kiln::sdl::Canvas& canvas, kiln::Vec2 corner, kiln::Vec2 size, float opacity = 1);

/// Centred, with an outline that lets it be read on any ground.
void label(kiln::sdl::Canvas& canvas, std::string_view text, kiln::Vec2 at, kiln::sdl::Color color,
           int scale = 1);

/// Draws wrapped text in a frame across the top or the bottom, and returns the frame's height.
float panel(kiln::sdl::Canvas& canvas, std::string_view text, bool at_top, kiln::sdl::Color color);

/// Replaces a field of the input in braces, such as {move}, by the name of its control.
std::string with_controls(std::string_view text, const kiln::sdl::Bindings& bindings);

}  // namespace emberkeep
