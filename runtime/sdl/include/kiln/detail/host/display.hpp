// Opening a window, for the games and the editor.
#pragma once

#include <kiln/detail/sdl_handles.hpp>

#include <string>

namespace kiln::detail {

/// Starts SDL's video. `cure` ends the error, to say what can be done without a display.
Result<void> open_display(std::string_view cure);

struct OpenWindow {
  Owned<SDL_Window> window;
  Owned<SDL_Renderer> renderer;
};

/// A window in the middle of the display, which can be resized down to `least`.
Result<OpenWindow> open_window(const std::string& title, SDL_Point size, SDL_Point least);

}  // namespace kiln::detail
