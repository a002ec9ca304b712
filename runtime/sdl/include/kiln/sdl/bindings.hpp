#pragma once

#include <kiln/result.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace kiln::sdl {

/// Which controls drive the fields of the schema's input. Fields go by their names in the schema.
/// It differs from player to player, so the simulation must not read it.
class Bindings {
 public:
  /// What to call the field's control in a hint, such as "Space" or "Left stick", on the device
  /// that the player last used. It is empty if nothing is bound to the field.
  [[nodiscard]] virtual std::string name(std::string_view field, int player = 0) const = 0;

  /// Binds the field to what the player presses next, in place of its controls on that device.
  /// Until then the game gets no input. Escape cancels it.
  virtual Result<void> capture(std::string_view field, int player = 0) = 0;

  /// During a capture, the direction that it waits for, such as "up". That is empty for a field
  /// that takes a single control.
  [[nodiscard]] virtual std::optional<std::string_view> awaited() const = 0;

  virtual void cancel() = 0;

  /// Gives every player the schema's bindings again.
  virtual void reset() = 0;

  /// Has two players exchange their gamepads, and those that they plug in later.
  virtual void swap_gamepads(int player, int other) = 0;

 protected:
  ~Bindings() = default;
};

}  // namespace kiln::sdl
