#include "window.hpp"

#include "controls.hpp"
#include "pacer.hpp"
#include "painter.hpp"

#include <algorithm>
#include <chrono>
#include <string>
#include <thread>

namespace kiln::detail {
namespace {

using Clock = std::chrono::steady_clock;

Result<void> open_display() {
  constexpr std::string_view cure = "; use --headless to run without a window";
  const char* choice = SDL_GetHint("SDL_VIDEODRIVER");
  const bool chosen = choice != nullptr && *choice != '\0';
  SDL_SetMainReady();
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return Error{"no display (", SDL_GetError(), ")", cure};

  // With no display SDL falls back on a driver that shows nothing, and the game would seem hung.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if (!chosen && (driver == "offscreen" || driver == "dummy" || driver == "evdev")) {
    return Error{"no display", cure};
  }
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // If this fails, the keyboard still works.
  return {};
}

/// Paces frames where presenting does not wait for the display, as when the window is hidden.
Clock::duration shortest_frame(SDL_Window& window, SDL_Renderer& renderer) {
  SDL_DisplayMode mode{};
  SDL_GetWindowDisplayMode(&window, &mode);
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(&renderer, &info);
  const int rate = mode.refresh_rate > 0 ? mode.refresh_rate : 60;
  const bool waits = (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
  return Clock::duration{std::chrono::seconds{1}} / (waits ? 2 * rate : rate);
}

/// False once the player asks to quit.
bool read_events(Controls& controls) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) return false;
    if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE) return false;
    controls.handle(event);
  }
  return true;
}

Result<void> loop(Session& session, const sdl::Settings& settings, SDL_Window& window,
                  SDL_Renderer& renderer) {
  auto painter = Painter::create(renderer, settings);
  if (!painter) return painter.error();
  const Clock::duration frame_time = shortest_frame(window, renderer);
  Controls controls{settings.players};
  Pacer pacer{settings.ticks_per_second};

  for (auto last_frame = Clock::now(); !session.over() && read_events(controls);) {
    const auto now = Clock::now();
    for (int due = pacer.ticks_due(now - last_frame); due > 0 && !session.over(); --due) {
      session.tick(controls.next_tick());
    }
    last_frame = now;

    SDL_Point output{};
    SDL_GetRendererOutputSize(&renderer, &output.x, &output.y);
    const SDL_Rect place = fit_picture({settings.width, settings.height}, output);
    if (const auto done = painter->paint(session.game(), place); !done) return done;
    SDL_RenderPresent(&renderer);
    std::this_thread::sleep_until(now + frame_time);
  }
  return {};
}

Result<void> open_window_and_loop(Session& session, const sdl::Settings& settings) {
  const Owned<SDL_Window> window{SDL_CreateWindow(
      std::string{settings.title}.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
      settings.width * settings.scale, settings.height * settings.scale,
      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)};
  if (!window) return sdl_error("open a window");
  SDL_SetWindowMinimumSize(window.get(), settings.width, settings.height);
  SDL_StopTextInput();  // Or holding a letter would open an input method's menu.

  const Owned<SDL_Renderer> renderer{
      SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE)};
  if (!renderer) return sdl_error("draw in the window");
  return loop(session, settings, *window, *renderer);
}

}  // namespace

SDL_Rect fit_picture(SDL_Point picture, SDL_Point output) {
  const int scale = std::max(1, std::min(output.x / picture.x, output.y / picture.y));
  const SDL_Point size{picture.x * scale, picture.y * scale};
  return {(output.x - size.x) / 2, (output.y - size.y) / 2, size.x, size.y};
}

Result<void> play_in_window(Session& session, const sdl::Settings& settings) {
  const Result<void> outcome =
      open_display().and_then([&] { return open_window_and_loop(session, settings); });
  SDL_Quit();
  return outcome;
}

}  // namespace kiln::detail
