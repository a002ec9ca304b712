#pragma once

#include <kiln/sdl/game.hpp>

#include "handles.hpp"
#include "options.hpp"
#include "session.hpp"

namespace kiln::detail {

/// Where a picture goes on an output: centred, at the largest whole scale that fits.
[[nodiscard]] SDL_Rect fit_picture(SDL_Point picture, SDL_Point output);

/// Plays in a window until the session is over or the player quits.
Result<void> play_in_window(Session& session, const sdl::Settings& settings,
                            const Options& options);

}  // namespace kiln::detail
