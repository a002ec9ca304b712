// Only exactly rounded arithmetic, so that a replay ends alike on every processor.
#pragma once

#include <emberkeep/type/Direction.hpp>
#include <kiln/vec2.hpp>

#include <array>
#include <cmath>

namespace emberkeep {

using kiln::Vec2;

inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }

/// As long as `speed`, unless `v` is too short to point anywhere.
inline Vec2 scaled(Vec2 v, float speed) { return v * (speed / std::fmax(length(v), 0.001F)); }

constexpr Vec2 mix(Vec2 from, Vec2 to, float part) { return from * (1 - part) + to * part; }

/// Turned by the angle between the x axis and the unit vector `turn`.
constexpr Vec2 rotated(Vec2 v, Vec2 turn) {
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
  return v == Vec2{} ? facing : direction_of(scaled(v, 1) + toward(facing) * 0.2F);
}

}  // namespace emberkeep
