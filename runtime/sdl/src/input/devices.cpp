#include <kiln/detail/input/devices.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace kiln::detail {
namespace {

constexpr float full_tilt = SDL_JOYSTICK_AXIS_MAX;
constexpr float dead_zone = 8000;  // A stick at rest does not report zero.

// They differ so that a finger that trembles half way does not press again and again.
constexpr float press_depth = 0.5F;
constexpr float release_depth = 0.35F;

/// At most 1 long, and growing from zero at the edge of the dead zone.
Vec2 tilt_of(Sint16 x, Sint16 y) {
  const Vec2 raw{static_cast<float>(x), static_cast<float>(y)};
  const float length = std::hypot(raw.x, raw.y);
  if (length <= dead_zone) return {};
  return raw / length * std::min(1.0F, (length - dead_zone) / (full_tilt - dead_zone));
}

void turn_wheel(int notches, Control less, Control more, Devices::OnPress on_press) {
  for (int done = 0; done < std::abs(notches); ++done) on_press({notches < 0 ? less : more});
}

}  // namespace

Devices::Devices(int players) : turns_(static_cast<std::size_t>(players)) {
  std::iota(turns_.begin(), turns_.end(), 0);
}

void Devices::handle(const SDL_Event& event, OnPress on_press) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (const Control key = key_control(event.key.keysym.scancode);
          event.key.repeat == 0 && is_key(key) && key != key_control(SDL_SCANCODE_UNKNOWN)) {
        set(key, event.type == SDL_KEYDOWN, on_press);
      }
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (const int button = event.button.button;
          button >= SDL_BUTTON_LEFT && button <= SDL_BUTTON_X2) {
        set(Control::mouse_left + (button - SDL_BUTTON_LEFT), event.type == SDL_MOUSEBUTTONDOWN,
            on_press);
      }
      break;
    case SDL_MOUSEWHEEL:
      turn_wheel(event.wheel.y, Control::wheel_down, Control::wheel_up, on_press);
      turn_wheel(event.wheel.x, Control::wheel_left, Control::wheel_right, on_press);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (Gamepad* gamepad = find(event.cbutton.which)) {
        const Control button = Control::pad_a + event.cbutton.button;
        if (button >= Control::left_trigger) break;  // from a later SDL
        gamepad->set(button, event.type == SDL_CONTROLLERBUTTONDOWN, on_press);
      }
      break;
    case SDL_CONTROLLERAXISMOTION:
      if (Gamepad* gamepad = find(event.caxis.which)) gamepad->move_axis(event.caxis, on_press);
      break;
    case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: gamepads_.erase(event.cdevice.which); break;
    default: break;
  }
}

bool Devices::is_down(Control control, int player) const {
  return held_[index_of(control)] || std::ranges::any_of(gamepads_, [&](const auto& entry) {
           return entry.second.player == player && entry.second.held[index_of(control)];
         });
}

float Devices::depth(Control control, int player) const {
  float deepest = held_[index_of(control)] ? 1 : 0;
  for (const auto& [id, gamepad] : gamepads_) {
    if (gamepad.player == player) deepest = std::max(deepest, gamepad.depth(control));
  }
  return deepest;
}

SDL_Point Devices::raw_left_stick(int player) const {
  SDL_Point stick{};
  for (const auto& [id, gamepad] : gamepads_) {
    const Sint16 x = gamepad.axes[SDL_CONTROLLER_AXIS_LEFTX];
    const Sint16 y = gamepad.axes[SDL_CONTROLLER_AXIS_LEFTY];
    if (gamepad.player == player && tilt_of(x, y) != Vec2{}) stick = {x, y};
  }
  return stick;
}

void Devices::swap_gamepads(int player, int other) {
  if (std::ranges::count(turns_, player) + std::ranges::count(turns_, other) != 2) return;
  const auto swap = [&](int& owner) {
    if (owner == player || owner == other) owner = player + other - owner;
  };
  std::ranges::for_each(turns_, swap);
  for (auto& [id, gamepad] : gamepads_) swap(gamepad.player);
}

void Devices::set(Control control, bool down, OnPress on_press) {
  held_[index_of(control)] = down;
  if (down) on_press({control});
}

/// A new gamepad goes to the player who has fewest, so one that is plugged in again finds its own.
void Devices::plug_in(int device_index) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
  if (gamepads_.contains(id)) return;
  Owned<SDL_GameController> device{SDL_GameControllerOpen(device_index)};
  if (!device) return;
  const int player = std::ranges::min(turns_, {}, [&](int owner) {
    return std::ranges::count(gamepads_, owner, [](const auto& pad) { return pad.second.player; });
  });
  gamepads_[id] = {.device = std::move(device), .player = player};
}

Devices::Gamepad* Devices::find(SDL_JoystickID id) {
  const auto found = gamepads_.find(id);
  return found == gamepads_.end() ? nullptr : &found->second;
}

float Devices::Gamepad::depth(Control control) const {
  if (control < Control::left_trigger) return held[index_of(control)] ? 1 : 0;
  if (control < Control::left_stick_up) {
    const bool is_left = control == Control::left_trigger;
    const Sint16 pull =
        axes[is_left ? SDL_CONTROLLER_AXIS_TRIGGERLEFT : SDL_CONTROLLER_AXIS_TRIGGERRIGHT];
    return static_cast<float>(pull) / full_tilt;
  }
  const Vec2 tilt =
      control < Control::right_stick_up
          ? tilt_of(axes[SDL_CONTROLLER_AXIS_LEFTX], axes[SDL_CONTROLLER_AXIS_LEFTY])
          : tilt_of(axes[SDL_CONTROLLER_AXIS_RIGHTX], axes[SDL_CONTROLLER_AXIS_RIGHTY]);
  const std::array directions{-tilt.y, -tilt.x, tilt.y, tilt.x};
  return std::max(0.0F, directions[(index_of(control) - index_of(Control::left_stick_up)) % 4]);
}

void Devices::Gamepad::set(Control control, bool down, OnPress on_press) {
  const bool was_down = held[index_of(control)];
  held[index_of(control)] = down;
  if (down && !was_down) on_press({control, player, SDL_GameControllerGetType(device.get())});
}

void Devices::Gamepad::move_axis(const SDL_ControllerAxisEvent& event, OnPress on_press) {
  if (event.axis >= axes.size()) return;
  axes[event.axis] = event.value;
  for (Control control = Control::left_trigger; control != Control::end; control = control + 1) {
    const float threshold = held[index_of(control)] ? release_depth : press_depth;
    set(control, depth(control) > threshold, on_press);
  }
}

}  // namespace kiln::detail
