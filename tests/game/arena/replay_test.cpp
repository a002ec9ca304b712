#include <kiln/testing/catch.hpp>

#include <SDL.h>

#include <algorithm>
#include <vector>

#include "../../runtime/sdl/terminal.hpp"
#include "game.hpp"
#include "rules/common.hpp"

namespace {

using arena::Vec2;

/// Notes the way that each player's shots leave.
struct Watched : arena::Game {
  void after_tick() override {
    world.each(
        [&](const arena::Shot& shot, const arena::Sprite& sprite, const arena::Mover& mover) {
          if (sprite.age == 1) shots[shot.seat].push_back(mover.velocity);
        });
  }

  std::vector<Vec2> shots[2];
};

/// The first player has the mouse, and the second the only gamepad. Each move waits for a shot, so
/// the speed of the machine does not matter.
struct Played final : Watched {
  void frame() override {
    if (pad == nullptr) plug_in();
    if (++frames == 2) host().bindings().swap_gamepads(0, 1);  // once the layer has seen it come
    if (timeline().now() < 5 || frames < 2) return;

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -20'000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, shots[1].empty() ? 0 : 21'000);
    click_at(shots[0].empty() ? 30 : 1100, 60);
    const auto has_turned = [](const std::vector<Vec2>& own) {
      return !own.empty() && own.back().x > 0;
    };
    if (std::ranges::all_of(shots, has_turned)) {
      SDL_Event quit{.type = SDL_QUIT};
      SDL_PushEvent(&quit);
    }
  }

  void plug_in() {
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}) {
      SDL_JoystickSetVirtualAxis(pad, trigger, SDL_JOYSTICK_AXIS_MIN);  // at rest
    }
  }

  /// In the window's pixels, which are a third of the game's.
  static void click_at(int x, int y) {
    SDL_Event motion{};
    motion.motion.type = SDL_MOUSEMOTION;
    motion.motion.x = x;
    motion.motion.y = y;
    SDL_PushEvent(&motion);
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
      SDL_Event click{};
      click.button.type = type;
      click.button.button = SDL_BUTTON_LEFT;
      click.button.x = x;
      click.button.y = y;
      SDL_PushEvent(&click);
    }
  }

  SDL_Joystick* pad = nullptr;
  int frames = 0;
};

}  // namespace

TEST_CASE_METHOD(Terminal,
                 "a match played with mouse and gamepad replays exactly, and allocates nothing") {
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
  settings = arena::settings();
  Played played;
  REQUIRE(launch(played, {"--mute", "--ticks=5000", "--record=match", "--report=played"}) == 0);

  const auto& [by_mouse, by_stick] = played.shots;
  REQUIRE(std::min(by_mouse.size(), by_stick.size()) >= 2);
  CHECK(played.world.resource<arena::Match>().seats[0].pointer == Vec2{366, 20});
  CHECK((by_mouse.front().x < 0 && by_mouse.front().y < 0));
  CHECK((by_mouse.back().x > 0 && by_mouse.back().y < 0));
  CHECK(by_stick.front() == Vec2{0, -arena::per_second(300)});
  CHECK((by_stick.back().x > 0 && by_stick.back().y < 0));
  CHECK(text_of("played").find("\"allocations\": 0,") != std::string::npos);

  Watched replayed;
  REQUIRE(launch(replayed, {"--headless", "--replay=match", "--report=replayed"}) == 0);
  CHECK(text_of("replayed") == text_of("played"));
  CHECK(replayed.shots[0] == by_mouse);
  CHECK(replayed.shots[1] == by_stick);
}
