// Seeded bodies, and the plain geometry that their tests compare with.
#pragma once

#include <cmath>
#include <random>

#include "scene.hpp"

namespace scene {

using collide::Box;
using prefab::Thing;
using Outline = kiln::Vector<Vec2, 32>;

class Dice {
 public:
  explicit Dice(int seed) : engine_{static_cast<unsigned>(seed)} {}

  std::uint32_t below(std::uint32_t limit) { return static_cast<std::uint32_t>(engine_() % limit); }
  bool one_in(std::uint32_t n) { return below(n) == 0; }
  float between(float low, float high) {
    return low + (high - low) * static_cast<float>(below(1 << 20)) / (1 << 20);
  }
  Vec2 point(float low, float high) { return {between(low, high), between(low, high)}; }

  /// Concave as a rule, and wound either way.
  Outline star(float radius) {
    Outline outline;
    const std::uint32_t points = 4 + below(29);
    const float turn = (one_in(2) ? 6.2831f : -6.2831f) / static_cast<float>(points);
    for (std::uint32_t i = 0; i < points; ++i) {
      const float angle = turn * static_cast<float>(i);
      outline.push_back(Vec2{std::cos(angle), std::sin(angle)} * between(radius / 5, radius));
    }
    return outline;
  }

 private:
  std::mt19937 engine_;
};

inline double cross(Vec2 a, Vec2 b, Vec2 c) {
  return double{b.x - a.x} * (c.y - a.y) - double{b.y - a.y} * (c.x - a.x);
}

inline bool contains(const Outline& polygon, Vec2 point) {
  bool inside = false;
  Vec2 a = polygon.back();
  for (const Vec2 b : polygon) {
    if ((a.y > point.y) != (b.y > point.y) && (cross(a, b, point) > 0) == (b.y > a.y)) {
      inside = !inside;
    }
    a = b;
  }
  return inside;
}

inline Outline corners(const Box& box) {
  return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

inline Outline outline_of(Scene& s, Entity entity) {
  const auto* hitmap = s.world.get<collide::Hitmap>(entity);
  if (hitmap == nullptr) return corners(s.box(entity));
  Outline outline = hitmap->outline;
  for (Vec2& point : outline) point += s.at(entity) + s.body(entity).offset;
  return outline;
}

/// Bodies of very different sizes, in one or two clusters.
inline std::vector<Entity> scatter(Scene& s, Dice& dice, bool with_hitmaps) {
  const float unit = std::ldexp(1.0f, static_cast<int>(dice.below(12)) - 6);
  const float spread = dice.between(20, 400) * unit;
  std::vector<Entity> all(1 + dice.below(150));
  for (Entity& entity : all) {
    const float size = unit * (dice.one_in(8) ? (dice.one_in(4) ? 900.0f : 60.0f) : 8.0f);
    Vec2 at = dice.point(-spread, spread);
    if (!with_hitmaps && dice.one_in(10)) at.x += 1e5f * unit;
    if (!with_hitmaps && dice.one_in(3)) at.y = 0;
    entity = s.make(Thing{at, dice.point(size / 8, size)});
    Body& body = s.body(entity);
    if (!with_hitmaps && dice.one_in(5)) body.half = dice.one_in(2) ? Vec2{} : Vec2{unit, unit};
    if (dice.one_in(2)) body.offset = dice.point(-unit, unit);
    body.advertises = dice.below(8);
    body.accepts = dice.below(8);
    body.levels = static_cast<std::uint8_t>(dice.below(16));
    if (with_hitmaps && dice.one_in(2)) s.outline(entity, dice.star(size * 2));
  }
  return all;
}

}  // namespace scene
