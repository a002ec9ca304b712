#pragma once

#include <kiln/vec2.hpp>

#include <cstdint>

namespace kiln::sdl {

/// What a player can press, on the keyboard or a gamepad.
enum class Button : std::uint8_t { left, right, up, down, action, start };

/// The player's input for one tick: a few plain bytes, which a test or a bot can make too.
class Input {
 public:
  /// Whether the button is down. A tap shorter than a tick is down for one tick.
  [[nodiscard]] bool held(Button button) const { return (held_ & bit(button)) != 0; }

  /// True in exactly one tick for each press, however ticks and frames interleave.
  [[nodiscard]] bool pressed(Button button) const { return (pressed_ & bit(button)) != 0; }

  /// Where the direction buttons or the stick point: at most 1 long, with y downwards.
  [[nodiscard]] Vec2 move() const;

  Input& hold(Button button) {
    held_ |= bit(button);
    return *this;
  }

  Input& press(Button button) {
    pressed_ |= bit(button);
    return hold(button);
  }

  /// Sets the stick; each axis runs from -127 to 127.
  Input& tilt(std::int8_t x, std::int8_t y) {
    stick_x_ = x;
    stick_y_ = y;
    return *this;
  }

  friend bool operator==(const Input&, const Input&) = default;

 private:
  static std::uint16_t bit(Button button) {
    return static_cast<std::uint16_t>(1U << static_cast<unsigned>(button));
  }

  std::uint16_t held_ = 0;
  std::uint16_t pressed_ = 0;
  std::int8_t stick_x_ = 0;
  std::int8_t stick_y_ = 0;
};

}  // namespace kiln::sdl
