#pragma once

#include <kiln/detail/input/devices.hpp>
#include <kiln/detail/input/keymap.hpp>

namespace kiln::detail {

/// Builds a new binding for an action from the player's next presses.
class Capture {
 public:
  explicit Capture(const Action& action);

  [[nodiscard]] const Action& action() const { return *action_; }

  /// The direction that the next press will stand for, or nothing if the action has none.
  [[nodiscard]] std::string_view awaited() const { return directions_[binding_.size()]; }

  /// Gives the binding once it is whole.
  std::optional<Binding> take(const Press& press);

 private:
  const Action* action_;
  std::vector<std::string_view> directions_{""};
  Binding binding_;
};

}  // namespace kiln::detail
