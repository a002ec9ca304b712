#include <kiln/detail/input/controls.hpp>

#include <algorithm>
#include <array>

namespace kiln::detail {
namespace {

using sdl::Button;

struct FixedBinding {
  Control control;
  Button button;
  int player = 0;  // who has the key, when there are two
};

// Scancodes name places on the keyboard, so WASD keeps its shape in every layout.
constexpr auto fixed_bindings = std::to_array<FixedBinding>({
    {key_control(SDL_SCANCODE_A), Button::left},
    {key_control(SDL_SCANCODE_D), Button::right},
    {key_control(SDL_SCANCODE_W), Button::up},
    {key_control(SDL_SCANCODE_S), Button::down},
    {key_control(SDL_SCANCODE_SPACE), Button::action},
    {key_control(SDL_SCANCODE_Z), Button::action},
    {key_control(SDL_SCANCODE_X), Button::alternate},
    {key_control(SDL_SCANCODE_RETURN), Button::start},
    {key_control(SDL_SCANCODE_KP_ENTER), Button::start},
    {key_control(SDL_SCANCODE_ESCAPE), Button::pause},
    {key_control(SDL_SCANCODE_LEFT), Button::left, 1},
    {key_control(SDL_SCANCODE_RIGHT), Button::right, 1},
    {key_control(SDL_SCANCODE_UP), Button::up, 1},
    {key_control(SDL_SCANCODE_DOWN), Button::down, 1},
    {key_control(SDL_SCANCODE_PERIOD), Button::action, 1},
    {key_control(SDL_SCANCODE_RCTRL), Button::action, 1},
    {key_control(SDL_SCANCODE_COMMA), Button::alternate, 1},
    {Control::pad_a + SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::left},
    {Control::pad_a + SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::right},
    {Control::pad_a + SDL_CONTROLLER_BUTTON_DPAD_UP, Button::up},
    {Control::pad_a + SDL_CONTROLLER_BUTTON_DPAD_DOWN, Button::down},
    {Control::pad_a + SDL_CONTROLLER_BUTTON_A, Button::action},
    {Control::pad_a + SDL_CONTROLLER_BUTTON_B, Button::alternate},
    {Control::pad_a + SDL_CONTROLLER_BUTTON_START, Button::start},
    {Control::pad_a + SDL_CONTROLLER_BUTTON_START, Button::pause},
});

std::int8_t narrow_axis(int value) { return static_cast<std::int8_t>(std::max(value / 256, -127)); }

}  // namespace

void Controls::handle(const SDL_Event& event) {
  devices_.handle(event, [&](const Press& press) {
    for (const auto& [control, button, owner] : fixed_bindings) {
      if (control != press.control || !has(button)) continue;
      ++waiting_presses_[{is_on_pad(control) ? press.player : owner % players_, button}];
    }
  });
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
  for (const auto& [control, button, owner] : fixed_bindings) {
    const bool is_theirs = is_on_pad(control) || owner % players_ == player;
    if (is_theirs && has(button) && devices_.is_down(control, player)) input.hold(button);
  }
  const SDL_Point stick = devices_.raw_left_stick(player);
  return input.tilt(narrow_axis(stick.x), narrow_axis(stick.y));
}

}  // namespace kiln::detail
