#pragma once

#include <iosfwd>

namespace kiln {

/// The schema's `button`.
struct ButtonState {
  bool held = false;
  bool pressed = false;  ///< It went down since the last tick. A timeline clears this after each.

  friend constexpr bool operator==(ButtonState, ButtonState) = default;
};

std::ostream& operator<<(std::ostream& out, ButtonState button);

}  // namespace kiln
