#pragma once

#include <kiln/sdl/game.hpp>

#include "handles.hpp"

#include <string>

namespace kiln::detail {

/// The game's picture at `settings.scale`. It is drawn in software, so it needs no display and
/// does not depend on a graphics card.
Result<Owned<SDL_Surface>> take_screenshot(sdl::Game& game, const sdl::Settings& settings);

Result<std::string> encode_png(SDL_Surface& surface);

}  // namespace kiln::detail
