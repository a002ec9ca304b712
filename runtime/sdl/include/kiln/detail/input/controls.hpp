#pragma once

#include <kiln/detail/sdl_handles.hpp>
#include <kiln/sdl/input.hpp>

#include <bitset>
#include <map>
#include <utility>

namespace kiln::detail {

/// Turns SDL's keyboard and gamepad events, which come by the frame, into an Input for each tick.
class Controls {
 public:
  explicit Controls(int players = 1, bool pauses = false) : players_{players}, pauses_{pauses} {}

  void handle(const SDL_Event& event);

  /// The next tick's input. Presses wait in line, so that each gets a tick of its own.
  [[nodiscard]] sdl::Input next_tick();

  void drop_presses() { waiting_presses_.clear(); }

 private:
  struct Gamepad {
    Owned<SDL_GameController> device;
    int player = 0;
    std::bitset<SDL_CONTROLLER_BUTTON_MAX> buttons{};
    Sint16 stick_x = 0;
    Sint16 stick_y = 0;
  };

  sdl::Input next_tick_of(int player);
  [[nodiscard]] bool has(sdl::Button button) const {
    return pauses_ || button != sdl::Button::pause;
  }
  void plug_in(int device_index);
  void handle_key(const SDL_KeyboardEvent& event);
  void handle_button(const SDL_ControllerButtonEvent& event);
  void handle_axis(const SDL_ControllerAxisEvent& event);

  int players_;
  bool pauses_;  // whether the game has `Button::pause`
  std::bitset<SDL_NUM_SCANCODES> keys_;
  std::map<SDL_JoystickID, Gamepad> gamepads_;
  std::map<std::pair<int, sdl::Button>, int> waiting_presses_;  // by player and button
};

}  // namespace kiln::detail
