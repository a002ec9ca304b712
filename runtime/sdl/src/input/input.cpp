#include <kiln/sdl/input.hpp>

#include <algorithm>
#include <cmath>

namespace kiln::sdl {

Vec2 Input::move() const {
  const auto axis = [this](Button less, Button more, std::int8_t stick) {
    if (!held(less) && !held(more)) return static_cast<float>(stick) / 127;
    return (held(more) ? 1.0F : 0.0F) - (held(less) ? 1.0F : 0.0F);
  };
  const float x = axis(Button::left, Button::right, seats_[0].stick_x);
  const float y = axis(Button::up, Button::down, seats_[0].stick_y);
  const float excess = std::max(1.0F, std::sqrt(x * x + y * y));
  return {x / excess, y / excess};
}

}  // namespace kiln::sdl
