#pragma once

#include <kiln/vec2.hpp>

#include <cstdint>

namespace kiln::detail::collision {

enum class Axis : std::uint8_t { x, y };

constexpr Axis across(Axis axis) { return axis == Axis::x ? Axis::y : Axis::x; }
constexpr float along(Vec2 v, Axis axis) { return axis == Axis::x ? v.x : v.y; }
constexpr Vec2 on_axis(Axis axis, float length) {
  return axis == Axis::x ? Vec2{length, 0} : Vec2{0, length};
}

// Every system of a game includes this header, so it does without <algorithm> and <cmath>.
constexpr float lesser(float a, float b) { return b < a ? b : a; }
constexpr float greater(float a, float b) { return a < b ? b : a; }
constexpr float magnitude(float a) { return greater(a, -a); }

/// Sides are bits in the order left, right, top, bottom. The top has the lesser y.
inline constexpr std::uint8_t all_sides = 0b1111;
inline constexpr std::uint8_t all_levels = 0b1111;

/// The side that goes first when a box moves by `distance`.
constexpr std::uint8_t leading_side(Axis axis, float distance) {
  return static_cast<std::uint8_t>((axis == Axis::x ? 0b0001 : 0b0100) << (distance > 0 ? 1 : 0));
}

struct Interval {
  float low = 0;
  float high = 0;

  [[nodiscard]] constexpr bool overlaps(Interval other) const {
    return low < other.high && other.low < high;
  }
  [[nodiscard]] constexpr Interval grown(float by) const { return {low - by, high + by}; }
  [[nodiscard]] constexpr float length() const { return high - low; }

  /// The end that goes first when it moves by `distance`.
  [[nodiscard]] constexpr float front(float distance) const { return distance > 0 ? high : low; }
  [[nodiscard]] constexpr float back(float distance) const { return distance > 0 ? low : high; }
};

struct Box {
  Vec2 low;
  Vec2 high;

  static constexpr Box around(Vec2 centre, Vec2 half) { return {centre - half, centre + half}; }

  [[nodiscard]] constexpr Vec2 centre() const { return (low + high) * 0.5f; }
  [[nodiscard]] constexpr Vec2 size() const { return high - low; }
  [[nodiscard]] constexpr Box moved(Vec2 by) const { return {low + by, high + by}; }
  [[nodiscard]] constexpr Box grown(float by) const {
    return {low - Vec2{by, by}, high + Vec2{by, by}};
  }

  /// Boxes that only share an edge do not overlap.
  [[nodiscard]] constexpr bool overlaps(const Box& other) const {
    return greater(greater(low.x - other.high.x, other.low.x - high.x),
                   greater(low.y - other.high.y, other.low.y - high.y)) < 0;
  }

  friend constexpr bool operator==(const Box&, const Box&) = default;
};

constexpr Interval along(const Box& box, Axis axis) {
  return {along(box.low, axis), along(box.high, axis)};
}

constexpr Box joined(const Box& a, const Box& b) {
  return {{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y)},
          {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y)}};
}

/// As `overlaps`, but a shared edge counts.
constexpr bool meet(const Box& a, const Box& b) {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

/// The square of the distance to the box. Even when rounded, that to a point in it is no less.
constexpr float square_distance(Vec2 from, const Box& box) {
  const Vec2 gap{greater(greater(box.low.x - from.x, from.x - box.high.x), 0),
                 greater(greater(box.low.y - from.y, from.y - box.high.y), 0)};
  return dot(gap, gap);
}

/// Far beyond where floats are fine enough to play, and near enough that no sum overflows.
inline constexpr float max_coordinate = 1e12f;

/// False for NaN too.
constexpr bool is_in_range(Vec2 v) {
  return magnitude(v.x) <= max_coordinate && magnitude(v.y) <= max_coordinate;
}

constexpr bool is_usable(const Box& box) {
  return is_in_range(box.low) && is_in_range(box.high) && box.low.x <= box.high.x &&
         box.low.y <= box.high.y;
}

/// Edges closer than this count as flush, so that rounding neither snags a box nor lets it through.
constexpr float skin_of(const Box& box) {
  const float reach = greater(greater(-box.low.x, box.high.x), greater(-box.low.y, box.high.y));
  return 0x1p-10f + reach * 0x1p-21f;
}

}  // namespace kiln::detail::collision
