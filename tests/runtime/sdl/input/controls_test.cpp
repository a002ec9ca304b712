#include <kiln/detail/host/pacer.hpp>
#include <kiln/detail/input/controls.hpp>
#include <kiln/testing/catch.hpp>

#include <chrono>
#include <string>

using kiln::Vec2;
using kiln::detail::Controls;
using kiln::detail::Pacer;
using kiln::sdl::Button;
using kiln::sdl::Input;
using namespace std::chrono_literals;

namespace {

void key(Controls& controls, Uint32 type, SDL_Scancode scancode, Uint8 repeat = 0) {
  SDL_Event event{};
  event.key.type = type;
  event.key.repeat = repeat;
  event.key.keysym.scancode = scancode;
  controls.handle(event);
}

void tap(Controls& controls, SDL_Scancode scancode) {
  key(controls, SDL_KEYDOWN, scancode);
  key(controls, SDL_KEYUP, scancode);
}

/// Runs a frame of `ticks` ticks, a letter each: 'P' if action is pressed, 'h' if only held.
std::string frame(Controls& controls, int ticks) {
  std::string letters;
  for (int tick = 0; tick < ticks; ++tick) {
    const Input input = controls.next_tick();
    const char held = input.held(Button::action) ? 'h' : '.';
    letters += input.pressed(Button::action) ? 'P' : held;
  }
  return letters;
}

struct GamepadSupport {
  GamepadSupport() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    REQUIRE(SDL_Init(SDL_INIT_GAMECONTROLLER) == 0);
  }
  ~GamepadSupport() { SDL_Quit(); }
};

}  // namespace

TEST_CASE("a press in a frame with no tick and another in a frame with three act once each") {
  Controls controls;
  Pacer pacer{60};
  tap(controls, SDL_SCANCODE_SPACE);
  CHECK(frame(controls, pacer.ticks_due(1ms)).empty());
  key(controls, SDL_KEYDOWN, SDL_SCANCODE_SPACE);
  CHECK(frame(controls, pacer.ticks_due(50ms)) == "PPh");
  key(controls, SDL_KEYUP, SDL_SCANCODE_SPACE);
  CHECK(frame(controls, 2) == "..");
}

TEST_CASE("a press and release within one frame is down for one tick") {
  Controls controls;
  tap(controls, SDL_SCANCODE_SPACE);
  tap(controls, SDL_SCANCODE_LEFT);
  CHECK(controls.next_tick() == Input{}.press(Button::action).press(Button::left));
  CHECK(controls.next_tick() == Input{});
}

TEST_CASE("a key that repeats is not pressed again") {
  Controls controls;
  key(controls, SDL_KEYDOWN, SDL_SCANCODE_SPACE);
  key(controls, SDL_KEYDOWN, SDL_SCANCODE_SPACE, 1);
  CHECK(frame(controls, 3) == "Phh");
}

TEST_CASE("a button stays down until all of its keys are up") {
  Controls controls;
  key(controls, SDL_KEYDOWN, SDL_SCANCODE_Z);
  tap(controls, SDL_SCANCODE_SPACE);
  CHECK(frame(controls, 3) == "PPh");
}

TEST_CASE("movement is no faster on a diagonal, and opposite keys cancel") {
  CHECK(Input{}.hold(Button::up).move() == Vec2{0, -1});
  CHECK(Input{}.hold(Button::left).hold(Button::right).move() == Vec2{0, 0});
  CHECK(Input{}.hold(Button::right).hold(Button::down).move().x == Approx(0.70711));
  CHECK(Input{}.tilt(127, -127).move().y == Approx(-0.70711));
  CHECK(Input{}.tilt(64, 0).move().x == Approx(0.504).margin(0.001));
}

TEST_CASE("a gamepad can be plugged in and pulled out during play") {
  const GamepadSupport support;
  Controls controls;
  const auto next_tick = [&] {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) controls.handle(event);
    return controls.next_tick();
  };
  CHECK(next_tick() == Input{});

  for (int plugged = 0; plugged < 2; ++plugged) {
    const int device =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    REQUIRE(device >= 0);
    CHECK(next_tick() == Input{});
    SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    REQUIRE(pad != nullptr);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 3000);
    CHECK(next_tick() == Input{});
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -32768);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    CHECK(next_tick() == Input{}.press(Button::action).tilt(-127, 0));
    CHECK(next_tick() == Input{}.hold(Button::action).tilt(-127, 0));

    SDL_JoystickDetachVirtual(device);
    CHECK(next_tick() == Input{});
  }
}

TEST_CASE("two players share out the keyboard") {
  Controls controls{2};
  for (const auto key : {SDL_SCANCODE_A, SDL_SCANCODE_RIGHT, SDL_SCANCODE_PERIOD})
    tap(controls, key);
  const Input input = controls.next_tick();
  CHECK(input.player(0) == Input{}.press(Button::left));
  CHECK(input.player(1) == Input{}.press(Button::right).press(Button::action));
  CHECK(input.player(2) == Input{});
  CHECK(input.move() == Vec2{-1, 0});
}

TEST_CASE("a new gamepad goes to the player who has none") {
  const GamepadSupport support;
  Controls controls{2};
  const auto next_tick = [&] {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) controls.handle(event);
    return controls.next_tick();
  };
  const auto plug_in_and_press = [&](SDL_GameControllerButton button) {
    const int device =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    next_tick();
    SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    return next_tick();
  };
  CHECK(plug_in_and_press(SDL_CONTROLLER_BUTTON_A) == Input{}.press(Button::action));
  CHECK(plug_in_and_press(SDL_CONTROLLER_BUTTON_B).player(1) == Input{}.press(Button::alternate));

  SDL_JoystickDetachVirtual(0);
  CHECK(plug_in_and_press(SDL_CONTROLLER_BUTTON_START) ==
        Input{}.press(Button::start).set_player(1, Input{}.hold(Button::alternate)));
}

TEST_CASE("the tick rate does not depend on the frame rate") {
  const int rate = GENERATE(60, 256);
  const int frames_a_second = GENERATE(25, 60, 144, 1000);
  Pacer pacer{rate};
  int ticks = 0;
  for (int frame = 0; frame < 60 * frames_a_second; ++frame) {
    ticks += pacer.ticks_due(std::chrono::nanoseconds{1s} / frames_a_second);
  }
  CHECK(ticks == 60 * rate);
}

TEST_CASE("a long stall is not caught up") {
  Pacer pacer{60};
  CHECK(pacer.ticks_due(1h) == 15);
  CHECK(pacer.ticks_due(0s) == 0);
}
