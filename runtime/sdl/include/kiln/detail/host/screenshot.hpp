#pragma once

#include <kiln/detail/drawing/painter.hpp>
#include <kiln/detail/sdl_handles.hpp>
#include <kiln/sdl/game.hpp>

namespace kiln::detail {

inline Result<Painter> painter_for(sdl::Game& game, const sdl::Settings& settings,
                                   SDL_Renderer& renderer) {
  return Painter::create(renderer,
                         {.size = {settings.width, settings.height},
                          .art = settings.art,
                          .assets = settings.assets,
                          .ticks_per_second = settings.ticks_per_second},
                         state_of(game.host()).warnings);
}

/// The game's picture at `settings.scale`. It is drawn in software, so it needs no display and
/// does not depend on a graphics card.
Result<Owned<SDL_Surface>> take_screenshot(sdl::Game& game, const sdl::Settings& settings);

}  // namespace kiln::detail
