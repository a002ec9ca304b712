#pragma once

#include <emberkeep/type/Controls.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace emberkeep::testing {

inline constexpr kiln::ButtonState tap{.held = true, .pressed = true};

/// What the keyboard gives for a way whose axes are each -1, 0 or 1.
inline Controls walking(kiln::Vec2 way) {
  return {.move = way / std::max(1.0F, std::sqrt(dot(way, way)))};
}

/// Holds two of left, right, up and down, which may be the same one.
inline Controls holding(std::size_t first, std::size_t second) {
  constexpr kiln::Vec2 ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  return walking(first == second ? ways[first] : ways[first] + ways[second]);
}

}  // namespace emberkeep::testing
