#pragma once

#include <kiln/vec2.hpp>

#include <cstdint>

namespace kiln::detail {
struct InputRun;
}

namespace kiln::sdl {

/// What a player can press, on the keyboard or a gamepad. For `pause`, see
/// `Settings::escape_quits`.
enum class Button : std::uint8_t { left, right, up, down, action, start, alternate, pause };

inline constexpr int max_players = 2;

/// The input for one tick: a few plain bytes, which a test or a bot can make too. Its calls are
/// about the first player; `player(1)` is the second.
class Input {
 public:
  /// Whether the button is down. A tap shorter than a tick is down for one tick.
  [[nodiscard]] bool held(Button button) const { return (seats_[0].held & bit(button)) != 0; }

  /// True in exactly one tick for each press, however ticks and frames interleave.
  [[nodiscard]] bool pressed(Button button) const { return (seats_[0].pressed & bit(button)) != 0; }

  /// Where the direction buttons or the stick point: at most 1 long, with y downwards.
  [[nodiscard]] Vec2 move() const;

  /// One player's part, counting from 0. It is empty for a player that the game does not have.
  [[nodiscard]] Input player(int index) const {
    Input part;
    if (index >= 0 && index < max_players) part.seats_[0] = seats_[index];
    return part;
  }

  Input& hold(Button button) {
    seats_[0].held |= bit(button);
    return *this;
  }

  Input& press(Button button) {
    seats_[0].pressed |= bit(button);
    return hold(button);
  }

  /// Sets the stick; each axis runs from -127 to 127.
  Input& tilt(std::int8_t x, std::int8_t y) {
    seats_[0].stick_x = x;
    seats_[0].stick_y = y;
    return *this;
  }

  Input& set_player(int index, const Input& part) {
    if (index >= 0 && index < max_players) seats_[index] = part.seats_[0];
    return *this;
  }

  friend bool operator==(const Input&, const Input&) = default;

 private:
  friend detail::InputRun;

  struct Seat {
    std::uint16_t held = 0;
    std::uint16_t pressed = 0;
    std::int8_t stick_x = 0;
    std::int8_t stick_y = 0;

    friend bool operator==(const Seat&, const Seat&) = default;
  };

  static std::uint16_t bit(Button button) {
    return static_cast<std::uint16_t>(1U << static_cast<unsigned>(button));
  }

  Seat seats_[max_players];
};

}  // namespace kiln::sdl
