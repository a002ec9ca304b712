#pragma once

#include <kiln/sdl/game.hpp>

#include "options.hpp"
#include "session.hpp"

namespace kiln::detail {

/// Plays in a window until the session is over or the player quits.
Result<void> play_in_window(Session& session, const sdl::Settings& settings,
                            const Options& options);

}  // namespace kiln::detail
