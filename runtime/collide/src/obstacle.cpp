#include "obstacle.hpp"

#include <kiln/detail/collision/movement.hpp>

#include <algorithm>

namespace kiln::detail::collision {
namespace {

std::optional<Interval> convex_extent(Convex corners, Axis axis, Interval lane) {
  std::optional<Interval> extent;
  const auto include = [&](float at) {
    extent =
        extent ? Interval{std::min(extent->low, at), std::max(extent->high, at)} : Interval{at, at};
  };
  Vec2 from = corners.back();
  for (const Vec2 to : corners) {
    const float start = along(from, across(axis));
    const float end = along(to, across(axis));
    if (lane.low < end && end < lane.high) include(along(to, axis));
    // An edge that only reaches the lane's side from outside is not in it.
    if (Interval{std::min(start, end), std::max(start, end)}.overlaps(lane)) {
      for (const float side : {lane.low, lane.high}) {
        if (side < std::min(start, end) || side > std::max(start, end)) continue;
        include(along(from, axis) + along(to - from, axis) * ((side - start) / (end - start)));
      }
    }
    from = to;
  }
  return extent;
}

struct Range {
  int first;
  int last;
};

Range tiles_in(Interval area, float origin, float tile, int count) {
  const auto index = [&](float at) {
    return static_cast<int>(
        lesser(greater((at - origin) / tile, 0), static_cast<float>(count - 1)));
  };
  return {index(area.low), index(area.high)};
}

void for_each_tile(const TileTable& table, const Box& area, std::uint8_t levels,
                   FunctionRef<void(const Obstacle&)> visit) {
  const Vec2 origin = table.box.low;
  const auto corner = [&](int column, int row) {
    return origin +
           Vec2{static_cast<float>(column) * table.tile.x, static_cast<float>(row) * table.tile.y};
  };
  const Range columns = tiles_in(along(area, Axis::x), origin.x, table.tile.x, table.columns);
  const Range rows = tiles_in(along(area, Axis::y), origin.y, table.tile.y, table.rows);
  for (int row = rows.first; row <= rows.last; ++row) {
    for (int column = columns.first; column <= columns.last; ++column) {
      const std::uint8_t cell = table.cells[row * table.columns + column];
      const auto sides = static_cast<std::uint8_t>(cell & all_sides);
      if (sides == 0 || (levels & ~(cell >> 4)) == 0) continue;
      visit({table, {corner(column, row), corner(column + 1, row + 1)}, sides});
    }
  }
}

}  // namespace

std::optional<Interval> Obstacle::extent(Axis axis, Interval lane) const {
  if (!along(box, across(axis)).overlaps(lane)) return std::nullopt;
  if (corners.empty()) return along(box, axis);

  const float shift = along(node.shape->origin, axis);
  const float lane_shift = along(node.shape->origin, across(axis));
  const auto local = convex_extent(corners, axis, {lane.low - lane_shift, lane.high - lane_shift});
  if (!local) return std::nullopt;
  return Interval{local->low + shift, local->high + shift};
}

bool Obstacle::overlaps(const Box& area) const {
  const std::optional<Interval> covered = extent(Axis::x, along(area, Axis::y));
  return covered && covered->overlaps(along(area, Axis::x));
}

void for_each_obstacle(const Node& node, const Box& area, std::uint8_t levels,
                       FunctionRef<void(const Obstacle&)> visit) {
  if ((node.levels & levels) == 0) return;
  if (node.is_tile_table) {
    for_each_tile(static_cast<const TileTable&>(node), area, levels, visit);
  } else if (node.shape != nullptr) {
    node.shape->for_each_piece(
        [&](Convex corners) { visit({node, node.box, node.solid_sides, corners}); });
  } else {
    visit({node, node.box, node.solid_sides});
  }
}

bool obstructs(const Node& node, const Box& area, std::uint8_t levels) {
  const Vec2 size = area.size();
  const Box inner = area.grown(-std::min(2 * skin_of(area), std::min(size.x, size.y) / 4));
  bool found = false;
  if (!node.box.overlaps(inner)) return false;
  for_each_obstacle(node, inner, levels, [&](const Obstacle& obstacle) {
    found = found || (obstacle.solid_sides == all_sides && obstacle.overlaps(inner));
  });
  return found;
}

}  // namespace kiln::detail::collision
