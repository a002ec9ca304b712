// Only kiln::math and exactly rounded arithmetic, so that a replay ends alike on every processor.
#pragma once

#include <emberkeep/type/Direction.hpp>
#include <kiln/math.hpp>

#include <array>
#include <cmath>

namespace emberkeep {

using kiln::Vec2;
using kiln::math::length, kiln::math::normalized, kiln::math::rotated;

/// As long as `speed`, unless `v` is zero.
inline Vec2 scaled(Vec2 v, float speed) { return normalized(v) * speed; }

constexpr Vec2 mix(Vec2 from, Vec2 to, float part) { return from * (1 - part) + to * part; }

inline Vec2 on_pixel(Vec2 v) { return {std::floor(v.x + 0.5F), std::floor(v.y + 0.5F)}; }

/// Turned by the angle between the x axis and the unit vector `turn`.
constexpr Vec2 aligned(Vec2 v, Vec2 turn) {
  return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

constexpr Vec2 toward(Direction direction) {
  constexpr std::array<Vec2, 4> steps{{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}};
  return steps[static_cast<std::size_t>(direction)];
}

inline Direction direction_of(Vec2 v) {
  if (std::abs(v.x) > std::abs(v.y)) return v.x < 0 ? Direction::left : Direction::right;
  return v.y < 0 ? Direction::up : Direction::down;
}

/// Near a diagonal it keeps `facing` if that is one of the two, so that a figure cannot flicker.
inline Direction turned(Direction facing, Vec2 v) {
  return v == Vec2{} ? facing : direction_of(normalized(v) + toward(facing) * 0.2F);
}

}  // namespace emberkeep
