// Drawing reads the game and changes nothing.
#pragma once

#include <kiln/sdl/canvas.hpp>
#include <kiln/sdl/sprite_list.hpp>

#include "adventure.hpp"

namespace emberkeep {

using Sprites = kiln::sdl::SpriteList<1024>;

// From the palette.
inline constexpr kiln::sdl::Color ink{0x1a1424};
inline constexpr kiln::sdl::Color parchment{0xecd6a0};
inline constexpr kiln::sdl::Color gold{0xffd45c};
inline constexpr kiln::sdl::Color steel{0xaab3c6};
inline constexpr kiln::sdl::Color rose{0xff8a7a};

/// Draws the loaded rooms and what is in them, and leaves the canvas's view on them.
void draw_scene(kiln::sdl::Canvas& canvas, const Adventure& game, Sprites& sprites);

/// Draws the layers that F1 to F4 switch on, over the scene.
void draw_debug_shapes(kiln::sdl::Canvas& canvas, const Adventure& game, Sprites& sprites);

/// Draws those of F5 and F6, over everything.
void draw_debug_figures(kiln::sdl::Canvas& canvas, const Adventure& game);

/// Draws the present screen's pictures, words and menu.
void draw_screen(kiln::sdl::Canvas& canvas, const Adventure& game);

}  // namespace emberkeep
