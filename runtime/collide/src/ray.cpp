#include <kiln/detail/collision/ray.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

#include "obstacle.hpp"

namespace kiln::detail::collision {
namespace {

constexpr double max_pieces = 32;
constexpr float tiles_in_a_piece = 4;

/// In doubles, the difference of two floats and the products that follow hardly round.
struct Offset {
  Offset(Vec2 from, Vec2 to) : x{double{to.x} - from.x}, y{double{to.y} - from.y} {}

  [[nodiscard]] double cross(const Offset& other) const { return x * other.y - y * other.x; }
  [[nodiscard]] double length() const { return std::sqrt(x * x + y * y); }

  double x;
  double y;
};

Vec2 outward_normal(std::uint8_t sides) {
  constexpr Vec2 normals[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  return normals[std::countr_zero(sides)];
}

}  // namespace

std::optional<Hit> Ray::hit() const {
  if (!first_.entity) return std::nullopt;
  return Hit{first_.entity, point_at(first_.time), first_.normal};
}

Vec2 Ray::point_at(double time) const {
  const Offset path{from_, to_};
  return {static_cast<float>(from_.x + path.x * time), static_cast<float>(from_.y + path.y * time)};
}

/// At the seam between two tiles, the one that is met on its face knows the normal.
void Ray::offer(const Contact& contact) {
  const auto order = [](const Contact& c) {
    return std::tuple{c.time, !c.entity, c.entity, c.is_at_corner};
  };
  if (order(contact) < order(first_)) first_ = contact;
}

std::optional<Ray::Passage> Ray::passage_through(const Box& box) const {
  constexpr double forever = std::numeric_limits<double>::infinity();
  Passage passage{-forever, forever};
  for (const Axis axis : {Axis::x, Axis::y}) {
    const Interval extent = along(box, axis);
    const double start = along(from_, axis);
    const double distance = along(to_, axis) - start;
    if (distance == 0) {
      if (start < extent.low || start > extent.high) return std::nullopt;
      continue;
    }
    const float way = distance > 0 ? 1 : -1;
    const double enters = (extent.back(way) - start) / distance;
    if (enters > passage.enters) passage.sides = 0;
    if (enters >= passage.enters) passage.sides |= leading_side(axis, -way);
    passage.enters = std::max(passage.enters, enters);
    passage.leaves = std::min(passage.leaves, (extent.front(way) - start) / distance);
  }
  if (passage.enters > std::min(passage.leaves, first_.time) || passage.leaves <= 0) {
    return std::nullopt;
  }
  return passage;
}

bool Ray::reaches(const Box& box) const { return passage_through(box).has_value(); }

void Ray::meet_box(Entity entity, const Box& box, std::uint8_t solid_sides) {
  const std::optional<Passage> passage = passage_through(box);
  if (!passage) return;
  if (passage->enters < 0) {
    if (solid_sides == all_sides) offer({0, entity, {}, false});
  } else if (const auto sides = static_cast<std::uint8_t>(passage->sides & solid_sides)) {
    offer({passage->enters, entity, outward_normal(sides), !std::has_single_bit(passage->sides)});
  }
}

void Ray::meet_outline(Entity entity, std::span<const Vec2> outline, Vec2 origin) {
  if (outline.empty()) return;
  const Offset path{from_, to_};
  double area = 0;
  Vec2 previous = outline.back();
  for (const Vec2 corner : outline) {
    area += Offset{{}, std::exchange(previous, corner)}.cross({{}, corner});
  }
  const double outward = area > 0 ? 1 : -1;

  bool starts_inside = false;
  bool starts_on_edge = false;
  for (const Vec2 corner : outline) {
    const Vec2 a = origin + std::exchange(previous, corner);
    const Vec2 b = origin + corner;
    const Offset edge{a, b};
    const double side = edge.cross({a, from_});
    if ((a.y > from_.y) != (b.y > from_.y) && (side > 0) == (b.y > a.y)) {
      starts_inside = !starts_inside;
    }
    starts_on_edge = starts_on_edge || (side == 0 && meet(joined({a, a}, {b, b}), {from_, from_}));

    // Two edges judge the corner that they share alike, so no ray slips between them.
    const double approach = path.cross(edge);
    if (approach * outward >= 0 || path.cross({from_, a}) * path.cross({from_, b}) > 0) continue;
    const double scale = outward / edge.length();
    const Vec2 normal{static_cast<float>(edge.y * scale), static_cast<float>(-edge.x * scale)};
    if (const double time = side / approach; time >= 0) offer({time, entity, normal, false});
  }
  if (starts_inside && !starts_on_edge) offer({0, entity, {}, false});
}

void Ray::meet_tiles(const TileTable& table, std::uint8_t levels) {
  walk(table.box, tiles_in_a_piece * std::max(table.tile.x, table.tile.y), [&](const Box& piece) {
    for_each_obstacle(table, piece, levels, [&](const Obstacle& tile) {
      meet_box(table.entity, tile.box, tile.solid_sides);
    });
  });
}

void Ray::walk(const Box& bounds, float step, FunctionRef<void(const Box&)> visit) const {
  const std::optional<Passage> passage = passage_through(bounds);
  if (!passage) return;
  const double start = std::max(passage->enters, 0.0);
  const double span = std::min(passage->leaves, first_.time) - start;
  const double wanted = span * Offset{from_, to_}.length() / step;
  const int pieces = wanted > 1 ? static_cast<int>(std::min(wanted, max_pieces)) : 1;
  for (int i = 0; i < pieces; ++i) {
    const double time = start + span * i / pieces;
    if (time > first_.time) return;
    const Vec2 begin = point_at(time);
    const Vec2 end = point_at(start + span * (i + 1) / pieces);
    const Box piece = joined({begin, begin}, {end, end});
    visit(piece.grown(skin_of(piece)));
  }
}

}  // namespace kiln::detail::collision
