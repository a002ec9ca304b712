#pragma once

#include <kiln/detail/sdl_handles.hpp>
#include <kiln/sdl/game.hpp>

namespace kiln::detail {

/// The game's picture at `settings.scale`. It is drawn in software, so it needs no display and
/// does not depend on a graphics card.
Result<Owned<SDL_Surface>> take_screenshot(sdl::Game& game, const sdl::Settings& settings);

}  // namespace kiln::detail
