#include <kiln/detail/input/controls.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace kiln::detail {
namespace {

using sdl::Button;

struct KeyBinding {
  std::size_t key;
  Button button;
  int player = 0;  // when there are two
};

// Scancodes name places on the keyboard, so WASD keeps its shape in every layout.
constexpr auto key_bindings = std::to_array<KeyBinding>({
    {SDL_SCANCODE_A, Button::left},
    {SDL_SCANCODE_D, Button::right},
    {SDL_SCANCODE_W, Button::up},
    {SDL_SCANCODE_S, Button::down},
    {SDL_SCANCODE_SPACE, Button::action},
    {SDL_SCANCODE_Z, Button::action},
    {SDL_SCANCODE_X, Button::alternate},
    {SDL_SCANCODE_RETURN, Button::start},
    {SDL_SCANCODE_KP_ENTER, Button::start},
    {SDL_SCANCODE_ESCAPE, Button::pause},
    {SDL_SCANCODE_LEFT, Button::left, 1},
    {SDL_SCANCODE_RIGHT, Button::right, 1},
    {SDL_SCANCODE_UP, Button::up, 1},
    {SDL_SCANCODE_DOWN, Button::down, 1},
    {SDL_SCANCODE_PERIOD, Button::action, 1},
    {SDL_SCANCODE_RCTRL, Button::action, 1},
    {SDL_SCANCODE_COMMA, Button::alternate, 1},
});

constexpr auto gamepad_bindings = std::to_array<std::pair<std::size_t, Button>>({
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::right},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Button::up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Button::down},
    {SDL_CONTROLLER_BUTTON_A, Button::action},
    {SDL_CONTROLLER_BUTTON_B, Button::alternate},
    {SDL_CONTROLLER_BUTTON_START, Button::start},
    {SDL_CONTROLLER_BUTTON_START, Button::pause},
});

// A stick at rest does not report zero.
constexpr double dead_zone = 8000;

std::int8_t narrow_axis(Sint16 value) {
  return static_cast<std::int8_t>(std::max(value / 256, -127));
}

}  // namespace

void Controls::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: handle_key(event.key); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: handle_button(event.cbutton); break;
    case SDL_CONTROLLERAXISMOTION: handle_axis(event.caxis); break;
    case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: gamepads_.erase(event.cdevice.which); break;
    default: break;
  }
}

sdl::Input Controls::next_tick() {
  sdl::Input input;
  for (int player = 0; player < players_; ++player) input.set_player(player, next_tick_of(player));
  return input;
}

sdl::Input Controls::next_tick_of(int player) {
  sdl::Input input;
  for (auto& [press, count] : waiting_presses_) {
    if (press.first != player || count == 0) continue;
    --count;
    input.press(press.second);
  }
  for (const auto& [key, button, owner] : key_bindings) {
    if (keys_[key] && owner % players_ == player) input.hold(button);
  }
  for (const auto& [id, gamepad] : gamepads_) {
    if (gamepad.player != player) continue;
    for (const auto& [source, button] : gamepad_bindings) {
      if (gamepad.buttons[source] && has(button)) input.hold(button);
    }
    if (std::hypot(gamepad.stick_x, gamepad.stick_y) > dead_zone) {
      input.tilt(narrow_axis(gamepad.stick_x), narrow_axis(gamepad.stick_y));
    }
  }
  return input;
}

/// A new gamepad goes to the player who has fewest, so one that is plugged in again finds its own.
void Controls::plug_in(int device_index) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
  if (gamepads_.contains(id)) return;
  Owned<SDL_GameController> device{SDL_GameControllerOpen(device_index)};
  if (!device) return;
  const auto gamepads_of = [&](int player) {
    return std::ranges::count(gamepads_, player, [](const auto& pad) { return pad.second.player; });
  };
  const int player = players_ > 1 && gamepads_of(1) < gamepads_of(0) ? 1 : 0;
  gamepads_[id] = {.device = std::move(device), .player = player};
}

void Controls::handle_key(const SDL_KeyboardEvent& event) {
  if (event.repeat != 0) return;
  for (const auto& [key, button, owner] : key_bindings) {
    if (key != static_cast<std::size_t>(event.keysym.scancode) || !has(button)) continue;
    keys_[key] = event.type == SDL_KEYDOWN;
    if (keys_[key]) ++waiting_presses_[{owner % players_, button}];
  }
}

void Controls::handle_button(const SDL_ControllerButtonEvent& event) {
  const auto gamepad = gamepads_.find(event.which);
  if (gamepad == gamepads_.end()) return;
  const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
  for (const auto& [source, button] : gamepad_bindings) {
    if (source != event.button || !has(button)) continue;
    gamepad->second.buttons[source] = down;
    if (down) ++waiting_presses_[{gamepad->second.player, button}];
  }
}

void Controls::handle_axis(const SDL_ControllerAxisEvent& event) {
  const auto gamepad = gamepads_.find(event.which);
  if (gamepad == gamepads_.end()) return;
  if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) gamepad->second.stick_x = event.value;
  if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) gamepad->second.stick_y = event.value;
}

}  // namespace kiln::detail
