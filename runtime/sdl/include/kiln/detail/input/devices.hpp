#pragma once

#include <kiln/detail/input/vocabulary.hpp>
#include <kiln/detail/sdl_handles.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/vec2.hpp>

#include <array>
#include <bitset>
#include <map>
#include <vector>

namespace kiln::detail {

struct Press {
  Control control;
  int player = 0;  // whose gamepad it is on
  SDL_GameControllerType pad = SDL_CONTROLLER_TYPE_UNKNOWN;

  /// The keyboard and the mouse are open to every player, and a gamepad only to its own.
  [[nodiscard]] bool reaches(int other) const { return !is_on_pad(control) || player == other; }
};

/// The state of the keyboard, the mouse and each player's gamepads, as SDL's events tell it.
class Devices {
 public:
  using OnPress = FunctionRef<void(const Press&)>;

  explicit Devices(int players);

  /// Reports each control that the event pushes down. A notch of the wheel is a press too.
  void handle(const SDL_Event& event, OnPress on_press);

  /// A trigger or a stick is down from half way.
  [[nodiscard]] bool is_down(Control control, int player) const;

  /// How far a control is pushed, from 0 to 1.
  [[nodiscard]] float depth(Control control, int player) const;

  /// The player's left stick in SDL's units, or zero inside its dead zone.
  [[nodiscard]] SDL_Point raw_left_stick(int player) const;

  void swap_gamepads(int player, int other);

  /// This must come before SDL_Quit.
  void close_gamepads() { gamepads_.clear(); }

 private:
  using Held = std::bitset<index_of(Control::end)>;

  struct Gamepad {
    Owned<SDL_GameController> device;
    int player = 0;
    Held held{};
    std::array<Sint16, SDL_CONTROLLER_AXIS_MAX> axes{};

    [[nodiscard]] float depth(Control control) const;
    void set(Control control, bool down, OnPress on_press);
    void move_axis(const SDL_ControllerAxisEvent& event, OnPress on_press);
  };

  void set(Control control, bool down, OnPress on_press);
  void plug_in(int device_index);
  Gamepad* find(SDL_JoystickID id);

  std::vector<int> turns_;  // the players, in the order in which they get gamepads
  Held held_;
  std::map<SDL_JoystickID, Gamepad> gamepads_;
};

}  // namespace kiln::detail
