#include <kiln/detail/input/feeder.hpp>
#include <kiln/testing/catch.hpp>
#include <pilot/world.hpp>

#include <fixtures/bindings1.hpp>

#include "../desktop.hpp"

#include <set>

namespace {

using kiln::Vec2;
using kiln::detail::Feeder;

/// A keyboard, a mouse and any number of gamepads, before a game of 320 by 180 pixels.
struct Couch : Terminal {
  Couch() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    REQUIRE(SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) == 0);
    restart();
  }

  ~Couch() {
    feeder.reset();
    SDL_Quit();
  }

  /// As when the game is started again. Its warnings go to `errors`.
  void restart() {
    std::ostringstream warnings;
    auto* const real = std::cerr.rdbuf(warnings.rdbuf());
    feeder.emplace(Feeder::Setup{core.schema.input, {320, 180}, 40, "data"});
    std::cerr.rdbuf(real);
    errors = warnings.str();
    std::ranges::replace(errors, char{std::filesystem::path::preferred_separator}, '/');
  }

  void key(SDL_Scancode code, bool down) {
    SDL_Event event{};
    event.key.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym.scancode = code;
    feeder->handle(event);
  }

  void tap_keys(std::initializer_list<SDL_Scancode> codes) {
    for (const SDL_Scancode code : codes) {
      key(code, true);
      key(code, false);
    }
  }

  void click(Uint8 button) {
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
      SDL_Event event{};
      event.button.type = type;
      event.button.button = button;
      feeder->handle(event);
    }
  }

  void poll() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) feeder->handle(event);
  }

  SDL_Joystick* plug_in() {
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    poll();
    SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    REQUIRE(pad != nullptr);
    // A joystick's triggers rest at its lowest value.
    push(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    push(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    return pad;
  }

  void push(SDL_Joystick* pad, SDL_GameControllerAxis axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(pad, axis, value);
    poll();
  }

  void hold(SDL_Joystick* pad, int button, bool down = true) {
    SDL_JoystickSetVirtualButton(pad, button, down ? SDL_PRESSED : SDL_RELEASED);
    poll();
  }

  const pilot::Controls& next(std::uint32_t player = 0) {
    feeder->feed(core);
    return of(player);
  }

  const pilot::Controls& of(std::uint32_t player) { return world.input<pilot::Controls>(player); }

  /// A letter for each tick: 'P' if fire is pressed, 'h' if it is only held.
  std::string firing(int ticks) {
    std::string letters;
    for (; ticks > 0; --ticks) {
      const kiln::ButtonState fire = next().fire;
      letters += fire.pressed ? 'P' : fire.held ? 'h' : '.';
    }
    return letters;
  }

  std::string name(std::string_view field, int player = 0) { return feeder->name(field, player); }

  pilot::World world;
  kiln::detail::Core& core = kiln::detail::Inside::core(world);
  std::optional<Feeder> feeder;
};

}  // namespace

TEST_CASE_METHOD(Couch, "no press is lost, however short, and each gets a tick") {
  click(SDL_BUTTON_LEFT);
  tap_keys({SDL_SCANCODE_SPACE});
  key(SDL_SCANCODE_SPACE, true);
  CHECK(firing(5) == "PPPhh");
  key(SDL_SCANCODE_SPACE, false);

  SDL_Joystick* pad = plug_in();
  push(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
  push(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
  CHECK(firing(2) == "P.");

  tap_keys({SDL_SCANCODE_A});
  CHECK(next().move == Vec2{-1, 0});
  CHECK(next().move == Vec2{});
}

TEST_CASE_METHOD(Couch, "a trigger that trembles half way is pressed once") {
  SDL_Joystick* pad = plug_in();
  for (const int value : {2000, -2000, 2000, -2000}) {
    push(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, static_cast<Sint16>(value));
  }
  CHECK(firing(3) == "Phh");
  push(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 16384);
  CHECK(next().throttle == Approx(0.75).margin(0.001));
}

TEST_CASE_METHOD(Couch, "a direction is at most 1 long, and a stick has a dead zone") {
  key(SDL_SCANCODE_W, true);
  key(SDL_SCANCODE_D, true);
  CHECK(next().move.x == Approx(0.70711));
  CHECK(next().move.y == Approx(-0.70711));
  key(SDL_SCANCODE_S, true);
  CHECK(next().move == Vec2{1, 0});

  plug_in();
  SDL_Joystick* pad = plug_in();
  push(pad, SDL_CONTROLLER_AXIS_LEFTY, 7000);
  CHECK(next(1).move == Vec2{});
  push(pad, SDL_CONTROLLER_AXIS_LEFTY, 20384);
  CHECK(next(1).move.y == Approx(0.5).margin(0.001));
  push(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
  CHECK(next(1).move == Vec2{0, -1});
}

TEST_CASE_METHOD(Couch, "each notch of the wheel gets a tick, and a pair of keys is an axis") {
  SDL_Event event{};
  event.wheel.type = SDL_MOUSEWHEEL;
  event.wheel.y = -2;
  feeder->handle(event);
  for (const float zoom : {-1.0F, -1.0F, 0.0F}) CHECK(next().zoom == zoom);
  key(SDL_SCANCODE_E, true);
  key(static_cast<SDL_Scancode>(200), true);
  CHECK(next().zoom == 1);
  CHECK(next().throttle == 1);
}

TEST_CASE_METHOD(Couch, "the pointer stays in the picture, and a stick can push it") {
  CHECK(next().aim == Vec2{160, 90});
  feeder->point_at({-5, 1000});
  CHECK(next().aim == Vec2{0, 179});
  CHECK(of(1).aim == Vec2{160, 90});
  push(plug_in(), SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX);
  CHECK(next().aim == Vec2{8, 179});
}

TEST_CASE_METHOD(Couch, "two players share the keyboard, and an unbound field is the game's") {
  world.input<pilot::Controls>(1).slot = 3;
  tap_keys({SDL_SCANCODE_A, SDL_SCANCODE_DOWN, SDL_SCANCODE_PERIOD});
  CHECK(next(1) ==
        pilot::Controls{.move = {0, 1}, .aim = {160, 90}, .fire = {true, true}, .slot = 3});
  CHECK(of(0) == pilot::Controls{.move = {-1, 0}, .aim = {160, 90}});
  CHECK(of(2) == pilot::Controls{.aim = {160, 90}});
}

TEST_CASE_METHOD(Couch, "eight players get a gamepad each, and one that comes back finds its own") {
  for (int player = 0; player < 8; ++player) {
    SDL_Joystick* pad = plug_in();
    hold(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    hold(pad, SDL_CONTROLLER_BUTTON_START);
    CHECK(next(static_cast<std::uint32_t>(player)).move == Vec2{1, 0});
    CHECK(of(static_cast<std::uint32_t>(player)).pause.held == (player == 0));
    if (player < 7) CHECK(of(7).move == Vec2{});
  }
  SDL_JoystickDetachVirtual(5);
  poll();
  CHECK(next(5).move == Vec2{});
  CHECK(of(6).move == Vec2{1, 0});

  feeder->swap_gamepads(5, 2);
  CHECK(next(5).move == Vec2{1, 0});
  hold(plug_in(), SDL_CONTROLLER_BUTTON_DPAD_UP);
  CHECK(next(2).move == Vec2{0, -1});
}

TEST_CASE_METHOD(Couch, "every key, mouse button and gamepad button can be bound, and is kept") {
  std::set<std::string> files;
  const auto bind = [&](const auto& press) {
    REQUIRE(feeder->capture("fire", 0));
    press();
    CHECK(firing(1) == ".");
    press();
    CHECK(firing(2) == "P.");
    CHECK(!name("fire").empty());
    files.insert(text_of("data/bindings.txt"));
  };
  SDL_Joystick* pad = plug_in();
  // These are events, because SDL delays the release of Guide, and a virtual pad has no touchpad.
  for (Uint8 button = 0; button < 21; ++button) {
    bind([&] {
      for (const Uint32 type : {SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP}) {
        SDL_Event event{};
        event.cbutton.type = type;
        event.cbutton.which = SDL_JoystickInstanceID(pad);
        event.cbutton.button = button;
        feeder->handle(event);
      }
    });
  }
  for (Uint8 button = SDL_BUTTON_LEFT; button <= SDL_BUTTON_X2; ++button) {
    bind([&] { click(button); });
  }
  bind([&] { tap_keys({SDL_SCANCODE_AUDIOPLAY}); });
  CHECK(files.size() == 27);

  for (int code = 1; code < SDL_NUM_SCANCODES; ++code) {
    const kiln::detail::Binding binding{static_cast<kiln::detail::Control>(code)};
    REQUIRE(kiln::detail::read_binding(spell_binding(binding)) == binding);
  }
}

TEST_CASE_METHOD(Couch, "a key's name is the one that SDL knows it by") {
  const auto [text, code] = GENERATE(table<const char*, SDL_Scancode>({
      {"key.z", SDL_SCANCODE_Z},
      {"key.0", SDL_SCANCODE_0},
      {"key.slash", SDL_SCANCODE_SLASH},
      {"key.page_down", SDL_SCANCODE_PAGEDOWN},
      {"key.up", SDL_SCANCODE_UP},
      {"key.numpad_0", SDL_SCANCODE_KP_0},
      {"key.f24", SDL_SCANCODE_F24},
      {"key.right_super", SDL_SCANCODE_RGUI},
  }));
  CHECK(kiln::detail::read_binding(text) == kiln::detail::Binding{kiln::detail::key_control(code)});
}

TEST_CASE_METHOD(Couch, "a hint names the control on the device that the player last used") {
  CHECK(name("move") + ", " + name("fire") + ", " + name("aim") == "WASD, Space, Mouse");
  CHECK(name("move", 1) + ", " + name("fire", 1) == "Arrows, .");
  CHECK(name("move", 2) == "Left stick");
  CHECK((name("slot") + name("none") + name("move", 8)).empty());
  hold(plug_in(), SDL_CONTROLLER_BUTTON_Y);
  CHECK(name("move") + ", " + name("fire") == "Left stick, Right trigger");
  CHECK(name("move", 1) == "Arrows");
  tap_keys({SDL_SCANCODE_W});
  CHECK(name("fire") == "Space");
}

TEST_CASE_METHOD(Couch, "a captured control replaces those of its device, and lasts") {
  REQUIRE(feeder->capture("fire", 0));
  CHECK(feeder->awaited() == "");
  key(SDL_SCANCODE_X, true);
  CHECK(!feeder->awaited());
  CHECK(firing(2) == "..");
  CHECK(text_of("data/bindings.txt").ends_with("\n0 fire pad.right_trigger key.x\n"));

  restart();
  tap_keys({SDL_SCANCODE_SPACE, SDL_SCANCODE_X});
  CHECK(firing(2) == "P.");
  feeder->reset();
  restart();
  CHECK(name("fire") == "Space");
  CHECK(feeder->capture("slot", 0).error().message() == "player 0 has no bound field \"slot\"");
}

TEST_CASE_METHOD(Couch, "a direction is captured as four keys or one stick, and Escape cancels") {
  SDL_Joystick* pad = plug_in();
  SDL_Joystick* other = plug_in();
  REQUIRE(feeder->capture("move", 0));
  tap_keys({SDL_SCANCODE_T, SDL_SCANCODE_T, SDL_SCANCODE_F});
  hold(pad, SDL_CONTROLLER_BUTTON_A);
  CHECK(feeder->awaited() == "down");
  tap_keys({SDL_SCANCODE_G, SDL_SCANCODE_H, SDL_SCANCODE_F});
  CHECK(name("move") == "TFGH");
  CHECK(next().move == Vec2{-1, 0});

  REQUIRE(feeder->capture("move", 0));
  hold(other, SDL_CONTROLLER_BUTTON_DPAD_UP);
  CHECK(next(1).move == Vec2{});
  push(pad, SDL_CONTROLLER_AXIS_RIGHTY, SDL_JOYSTICK_AXIS_MIN);
  CHECK(name("move") == "Right stick");

  REQUIRE(feeder->capture("zoom", 0));
  CHECK(feeder->awaited() == "less");
  tap_keys({SDL_SCANCODE_1, SDL_SCANCODE_ESCAPE});
  CHECK(!feeder->awaited());
  CHECK(name("zoom") == "Wheel");
}

TEST_CASE_METHOD(Couch, "bindings of version 1 are read, however an editor saved them") {
  std::string text{fixtures::bindings1};
  if (GENERATE(false, true)) {
    for (std::size_t at = 0; (at = text.find('\n', at)) != std::string::npos; at += 4) {
      text.insert(at, " \t\r");
    }
    text.insert(0, "\xef\xbb\xbf");
  }
  put_file("data/bindings.txt", text);
  restart();
  CHECK(errors.empty());
  CHECK(name("move") + ", " + name("fire") + ", " + name("zoom") == "IJML, X, 1/2");
  CHECK(name("fire", 1) + ", " + name("move", 1) == "Right shift, Arrows");
}

TEST_CASE_METHOD(Couch, "damage to the bindings costs only the bad lines") {
  const auto [line, problem] = GENERATE(table<std::string, std::string>({
      {"kiln-bind\xff\x01", "expected a player, a field and its controls"},
      {"0 move", "expected a player, a field and its controls"},
      {"9 move keys.ijkl", "player 9 has no field \"move\""},
      {"0 mo\x1bve keys.ijkl", "player 0 has no field \"mo?ve\""},
      {"0 move keys.ijkl key.i/", "there is no control \"key.i/\""},
      {"0 move key.i", "\"key.i\" cannot drive move"},
      {"0 move mouse.position", "\"mouse.position\" cannot drive move"},
  }));
  put_file("data/bindings.txt", line + "\n0 fire key.x\n");
  restart();
  CHECK(errors == "warning: data/bindings.txt:1: " + problem + "; the line is ignored\n");
  CHECK(name("move") + ", " + name("fire") == "WASD, X");
}

TEST_CASE_METHOD(Couch, "bindings from a newer Kiln are neither used nor replaced") {
  const std::string newer = "kiln-bindings 2\n0 fire key.x\n";
  put_file("data/bindings.txt", newer);
  restart();
  CHECK(errors.starts_with("warning: data/bindings.txt was written by a newer Kiln"));
  CHECK(name("fire") == "Space");
  feeder->reset();
  CHECK(text_of("data/bindings.txt") == newer);
}
