#include "app.hpp"

#include <kiln/detail/host/display.hpp>

#include <algorithm>
#include <iostream>

namespace editor {
namespace {

using kiln::Result;

constexpr std::uint64_t frame_ms = 16;
constexpr int idle_ms = 250;

Result<void> open_display() {
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  return kiln::detail::open_display("only --screenshot works without one");
}

Result<void> loop(Session& session, SDL_Window& window, SDL_Renderer& renderer) {
  App app{session, window, renderer};
  std::uint64_t last_message = 0;
  for (std::uint64_t last = SDL_GetTicks64(); !session.over();) {
    if (!app.restless()) SDL_WaitEventTimeout(nullptr, idle_ms);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) app.handle(event);

    const std::uint64_t now = SDL_GetTicks64();
    if (const auto drawn = app.frame(now - std::exchange(last, now)); !drawn) {
      // Giving up would lose unsaved work.
      if (session.unsaved_files().empty()) return drawn;
      if (session.message().text != drawn.error().message()) session.report(drawn);
    }
    const Session::Message& message = session.message();
    if (std::exchange(last_message, message.number) != message.number && message.is_error) {
      std::cerr << "kiln-editor: " << message.text << '\n';
    }
    SDL_Delay(static_cast<Uint32>(frame_ms - std::min(frame_ms, SDL_GetTicks64() - now)));
  }
  return {};
}

Result<void> open_window_and_loop(Session& session) {
  SDL_Rect screen{0, 0, 1280, 720};
  SDL_GetDisplayUsableBounds(0, &screen);
  const SDL_Point size{std::min(screen.w, 1600), std::min(screen.h, 900)};
  const auto open = kiln::detail::open_window("kiln-editor", size, {840, 400});
  if (!open) return open.error();
  return loop(session, *open->window, *open->renderer);
}

}  // namespace

Result<void> edit_in_window(Session& session) {
  const Result<void> outcome =
      open_display().and_then([&] { return open_window_and_loop(session); });
  SDL_Quit();
  return outcome;
}

}  // namespace editor
