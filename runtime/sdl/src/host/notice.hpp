#pragma once

#include <kiln/sdl/game.hpp>

#include <string>

namespace kiln::detail {

/// An `sdl::Notice` that owns its words.
struct NoticeText {
  std::string heading;
  std::string text;
};

/// Draws it over the game's picture, in the game's own style if it has one.
void show_notice(const NoticeText& notice, sdl::Game& game, const sdl::Settings& settings,
                 sdl::Canvas& canvas);

}  // namespace kiln::detail
