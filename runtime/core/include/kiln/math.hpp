// Trigonometry that gives the same bits on every platform, which <cmath> does not promise.
// Angles are radians. They turn from the x axis towards the y axis: clockwise, where y points down.
#pragma once

#include <kiln/vec2.hpp>

namespace kiln::math {

inline constexpr float pi = 3.14159265358979323846F;

[[nodiscard]] float sin(float angle);
[[nodiscard]] float cos(float angle);

/// The angle of the vector (x, y), from -pi to pi. That of (0, 0) is 0.
[[nodiscard]] float atan2(float y, float x);

[[nodiscard]] float length(Vec2 v);
[[nodiscard]] Vec2 rotated(Vec2 v, float angle);

/// The vector of length 1 that points the same way. Zero stays zero.
[[nodiscard]] Vec2 normalized(Vec2 v);

}  // namespace kiln::math
