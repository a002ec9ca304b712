#include <kiln/detail/host/display.hpp>

#include "platform/platform.hpp"

#include <utility>

namespace kiln::detail {

Result<void> open_display(std::string_view cure) {
  const char* choice = SDL_GetHint("SDL_VIDEODRIVER");
  const bool chosen = choice != nullptr && *choice != '\0';
  // Windows would blur the window on a dense display. Sizes stay in points, as on other systems.
  SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  SDL_SetHint("SDL_EMSCRIPTEN_ASYNCIFY", "0");  // `await_frame` yields to the browser, not SDL.
  SDL_SetMainReady();
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return Error{"no display (", SDL_GetError(), "); ", cure};

  // With no display SDL falls back on a driver that shows nothing, and the program would seem hung.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if (!chosen && (driver == "offscreen" || driver == "dummy" || driver == "evdev")) {
    return Error{"no display; ", cure};
  }
  return {};
}

Result<OpenWindow> open_window(const std::string& title, SDL_Point size, SDL_Point least) {
  const Uint32 density = can_draw_densely() ? Uint32{SDL_WINDOW_ALLOW_HIGHDPI} : 0;
  Owned<SDL_Window> window{SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED,
                                            SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                            SDL_WINDOW_RESIZABLE | density)};
  if (!window) return sdl_error("open a window");
  Uint32 flags = SDL_RENDERER_TARGETTEXTURE;
  if (!in_browser) {  // which decides the size of the window and the time of each frame
    SDL_SetWindowMinimumSize(window.get(), least.x, least.y);
    flags |= SDL_RENDERER_PRESENTVSYNC;
  }
  Owned<SDL_Renderer> renderer{SDL_CreateRenderer(window.get(), -1, flags)};
  if (!renderer) return sdl_error("draw in the window");
  return OpenWindow{std::move(window), std::move(renderer)};
}

}  // namespace kiln::detail
