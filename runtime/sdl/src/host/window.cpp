#include "window.hpp"

#include <kiln/detail/drawing/painter.hpp>
#include <kiln/detail/drawing/pixels.hpp>
#include <kiln/detail/host/display.hpp>
#include <kiln/detail/host/overlay.hpp>
#include <kiln/detail/host/pacer.hpp>
#include <kiln/detail/host/screenshot.hpp>
#include <kiln/detail/input/controls.hpp>

#include "menu.hpp"
#include "platform/platform.hpp"

#include <algorithm>
#include <chrono>
#include <string>

namespace kiln::detail {
namespace {

using Clock = std::chrono::steady_clock;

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

class NoOverlay final : public Overlay {
 public:
  Result<void> open(SDL_Window& /*window*/, SDL_Renderer& /*renderer*/,
                    const sdl::Settings& /*settings*/, bool asked) override {
    if (asked) return Error{"this game was built without the inspector"};
    return {};
  }
  void close() override {}
  bool handle(const SDL_Event& /*event*/) override { return false; }
  int ticks_to_run(int due) override { return due; }
  void after_tick(std::uint64_t /*allocations*/) override {}
  void reserve(SDL_Rect& /*area*/) override {}
  void draw() override {}
};

bool is_dismissal(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN) return event.key.keysym.sym == SDLK_ESCAPE;
  return event.type == SDL_CONTROLLERBUTTONDOWN &&
         event.cbutton.button == SDL_CONTROLLER_BUTTON_START;
}

/// The frames of a game in its window.
struct Loop {
  Session& session;
  const sdl::Settings& settings;
  SDL_Window& window;
  SDL_Renderer& renderer;
  Overlay& overlay;
  Menu menu;
  Feeder* feeder = session.feeder();
  Controls controls{settings.players, !settings.escape_quits};  // for a game with no feeder
  bool off_pace = false;  // The game is paused, or the overlay has changed its speed.
  bool is_minimized = false;
  bool was_fullscreen = false;

  Result<void> run() {
    auto painter = painter_for(session.game(), settings, renderer);
    if (!painter) return painter.error();
    const Clock::duration frame_time = shortest_frame(window, renderer);
    Pacer pacer{settings.ticks_per_second};

    for (auto last_frame = Clock::now(); read_events(), !session.over();) {
      const auto now = Clock::now();
      session.game().frame();
      session.watch();
      tick(pacer.ticks_due(now - last_frame));
      last_frame = now;
      apply_preferences();

      const auto draw = [&](sdl::Canvas& canvas) {
        session.game().draw(canvas);
        const bool shows_menu = menu.is_open() && session.verdict();
        if (const auto notice = shows_menu ? menu.notice() : session.notice())
          show_notice(*notice, session.game(), settings, canvas);
      };
      if (const auto done = painter->paint(draw, picture_place(), off_pace ? 1 : pacer.fraction());
          !done)
        return done;
      overlay.note_picture(picture_place(), painter->first_view());
      overlay.draw();
      SDL_RenderPresent(&renderer);
      await_frame(now + frame_time);
    }
    return {};
  }

  void read_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_QUIT) session.stop();
      if (event.type == SDL_WINDOWEVENT) follow(event.window);
      if (overlay.handle(event)) continue;
      if (event.type == SDL_KEYDOWN && event.key.repeat == 0 && obey(event.key.keysym)) continue;
      if (!session.verdict() && is_dismissal(event)) session.stop();
      if (menu.handle(event)) continue;
      if (feeder == nullptr) {
        controls.handle(event);
        continue;
      }
      if (event.type == SDL_MOUSEMOTION) point_at(event.motion.x, event.motion.y);
      if (event.type == SDL_MOUSEBUTTONDOWN) point_at(event.button.x, event.button.y);
      feeder->handle(event);
    }
    if (menu.has_quit()) session.stop();
    apply_preferences();
  }

  void follow(const SDL_WindowEvent& change) {
    if (change.windowID != SDL_GetWindowID(&window)) return;
    switch (change.event) {
      case SDL_WINDOWEVENT_MINIMIZED: is_minimized = true; break;
      case SDL_WINDOWEVENT_RESTORED:
      case SDL_WINDOWEVENT_MAXIMIZED:
      case SDL_WINDOWEVENT_FOCUS_GAINED: is_minimized = false; break;
      default: return;
    }
    // Or it would run on before the player was ready.
    if (is_asleep() && !is_online()) menu.pause();
  }

  [[nodiscard]] bool is_online() const { return session.game().host().online(); }
  [[nodiscard]] bool is_asleep() const { return is_minimized && settings.pause_when_minimized; }

  /// The desktop may refuse full screen or leave it, so the window has the last word.
  void apply_preferences() {
    bool& fullscreen = session.host().preferences.fullscreen;
    if (fullscreen != was_fullscreen) {
      SDL_SetWindowFullscreen(&window, fullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0);
    }
    fullscreen = was_fullscreen = (SDL_GetWindowFlags(&window) & SDL_WINDOW_FULLSCREEN) != 0;
    session.jukebox().set_volume(is_asleep() ? 0 : session.game().host().volume());
    session.keep_preferences();
  }

  /// Takes the window's coordinates, which on a dense display are not its pixels.
  void point_at(int x, int y) {
    SDL_Point size{};
    SDL_Point output{};
    SDL_GetWindowSize(&window, &size.x, &size.y);
    SDL_GetRendererOutputSize(&renderer, &output.x, &output.y);
    const SDL_Rect place = picture_place();
    if (size.x <= 0 || size.y <= 0 || SDL_RectEmpty(&place)) return;
    const Vec2 pixel = to_vec2(x * output.x / size.x - place.x, y * output.y / size.y - place.y);
    const Vec2 picture = to_vec2(settings.width, settings.height);
    const Vec2 shown = to_vec2(place.w, place.h);
    feeder->point_at({pixel.x * picture.x / shown.x, pixel.y * picture.y / shown.y});
  }

  /// False for a key that is the game's to read.
  bool obey(const SDL_Keysym& key) {
    const bool alt_enter = key.sym == SDLK_RETURN && (key.mod & KMOD_ALT) != 0;
    if (!alt_enter && feeder != nullptr && feeder->claims(key_control(key.scancode))) return false;
    if (key.sym == SDLK_F11 || alt_enter) {
      session.game().host().set_fullscreen(!session.game().host().fullscreen());
    } else if (key.sym >= SDLK_F1 && key.sym < SDLK_F1 + sdl::debug_keys) {
      session.host().debug.flip(static_cast<std::size_t>(key.sym - SDLK_F1));
    } else if (key.sym == SDLK_ESCAPE && settings.escape_quits && !settings.menus) {
      // In a browser it leaves full screen, and a game ends when its tab is closed.
      if (!in_browser) session.stop();
    } else {
      return false;
    }
    return true;
  }

  void tick(int due) {
    const bool is_held = (menu.is_open() || is_asleep()) && !is_online();
    const int count = overlay.ticks_to_run(is_held ? 0 : due);
    for (int done = 0; done < count && !session.over(); ++done) {
      overlay.after_tick(session.tick(controls.next_tick()));
    }
    if (due > 0) off_pace = count != due;
    if (count > 0 || (due == 0 && !is_held)) return;
    controls.drop_presses();
    if (feeder != nullptr) feeder->drop_presses();
  }

  SDL_Rect picture_place() {
    SDL_Rect area{};
    SDL_GetRendererOutputSize(&renderer, &area.w, &area.h);
    overlay.reserve(area);
    // A window is kept as large as the picture, but a page can be of any size.
    const bool must_shrink = in_browser && (area.w < settings.width || area.h < settings.height);
    const SDL_Rect place = fit_picture({settings.width, settings.height}, {area.w, area.h},
                                       settings.fractional_scale || must_shrink);
    return {area.x + place.x, area.y + place.y, place.w, place.h};
  }
};

Result<void> open_window_and_loop(Session& session, const sdl::Settings& settings,
                                  const Options& options) {
  const SDL_Point picture{settings.width, settings.height};
  const auto open = open_window(std::string{settings.title},
                                {picture.x * settings.scale, picture.y * settings.scale}, picture);
  if (!open) return open.error();
  const auto& [window, renderer] = *open;
  SDL_StopTextInput();  // Or holding a letter would open an input method's menu.

  NoOverlay none;
  Overlay& overlay = session.host().overlay != nullptr ? *session.host().overlay : none;
  if (const auto opened = overlay.open(*window, *renderer, settings, options.inspect); !opened)
    return opened;
  const Menu menu{settings, session.feeder(), options};
  const Result<void> outcome = Loop{session, settings, *window, *renderer, overlay, menu}.run();
  overlay.close();
  return outcome;
}

}  // namespace

Result<void> play_in_window(Session& session, const sdl::Settings& settings,
                            const Options& options) {
  const Result<void> outcome = open_display("use --headless to run without a window").and_then([&] {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // If this fails, the keyboard still works.
    if (!options.mute) session.jukebox().switch_on();
    return open_window_and_loop(session, settings, options);
  });
  session.jukebox().switch_off();
  if (Feeder* feeder = session.feeder()) feeder->close_gamepads();
  SDL_Quit();
  return outcome;
}

}  // namespace kiln::detail
