#pragma once

#include "../scripted_game.hpp"

#include <kiln/detail/host/screenshot.hpp>

#include <string>
#include <utility>
#include <vector>

using Rows = std::vector<std::string>;

/// A letter a pixel: black '.', white 'w', red 'r', green 'g', blue 'b', anything else '?'.
inline Rows rows_of(const SDL_Surface& surface) {
  Rows rows;
  for (std::ptrdiff_t y = 0; y < surface.h; ++y) {
    const auto* pixels = static_cast<const std::uint32_t*>(surface.pixels) + y * surface.pitch / 4;
    std::string& row = rows.emplace_back();
    for (int x = 0; x < surface.w; ++x) {
      switch (pixels[x] & 0xffffffU) {
        case 0x000000: row += '.'; break;
        case 0xffffff: row += 'w'; break;
        case 0xff0000: row += 'r'; break;
        case 0x00ff00: row += 'g'; break;
        case 0x0000ff: row += 'b'; break;
        default: row += '?';
      }
    }
  }
  return rows;
}

/// What `draw` leaves, or the error.
inline Rows picture(const kiln::sdl::Settings& settings,
                    std::function<void(kiln::sdl::Canvas&)> draw) {
  ScriptedGame game;
  game.on_draw = std::move(draw);
  const auto shot = kiln::detail::take_screenshot(game, settings);
  return shot ? rows_of(**shot) : Rows{std::string{shot.error().message()}};
}
