#include "probe.hpp"

#include <algorithm>
#include <cmath>

namespace kiln::detail::collision {

void Probe::for_each_in(const Box& area, FunctionRef<void(const Obstacle&)> visit) const {
  const auto is_in_the_way = [&](const Node& kind) { return kind_blocks(kind, mover_); };
  solids_.for_each_in(area, drift_, mover_.group, is_in_the_way, [&](const Node& solid) {
    for_each_obstacle(solid, area, mover_.levels, visit);
  });
}

Stop Probe::sweep(Axis axis, float target) const {
  return sweep(axis, target, [](const Obstacle& /*obstacle*/) { return true; });
}

Stop Probe::sweep(Axis axis, float target, Filter counts) const {
  const float start = along(mover_.motion->at, axis);
  const float distance = target - start;
  Stop stop{target};
  if (distance == 0) return stop;

  const float edge = along(mover_.box, axis).front(distance);
  const float nose = along(mover_.motion->local, axis).front(distance);
  const Interval lane = along(mover_.box, across(axis)).grown(-skin_);
  const std::uint8_t facing = leading_side(axis, -distance);
  const Box path = joined(mover_.box, mover_.box.moved(on_axis(axis, distance)));
  const Vec2 rounding = on_axis(axis, skin_of(path));

  for_each_in({path.low - rounding, path.high + rounding}, [&](const Obstacle& obstacle) {
    if ((obstacle.solid_sides & facing) == 0 || !counts(obstacle)) return;
    const std::optional<Interval> extent = obstacle.extent(axis, lane);
    if (!extent || !is_ahead(extent->back(distance), edge, distance, skin_)) return;
    const float flush = extent->back(distance) - nose;
    if (distance > 0 ? flush > stop.at : flush < stop.at) return;
    stop = {distance > 0 ? std::max(flush, start) : std::min(flush, start), &obstacle.node};
  });
  return stop;
}

const Node* Probe::intruder() const {
  return intruder([](const Obstacle& /*obstacle*/) { return true; });
}

const Node* Probe::intruder(Filter counts) const {
  const Box inner = mover_.box.grown(-2 * skin_);
  const Node* found = nullptr;
  for_each_in(inner, [&](const Obstacle& obstacle) {
    if (obstacle.solid_sides != all_sides || !counts(obstacle)) return;
    if (obstacle.overlaps(inner)) found = &obstacle.node;
  });
  return found;
}

std::optional<float> Probe::clearance(const Box& box, Axis axis, float limit, Filter counts) const {
  const float rear = along(box, axis).back(limit);
  float shift = 0;
  // Clearing one obstacle may lead into the next.
  for (;;) {
    const Box inner = box.moved(on_axis(axis, shift)).grown(-skin_);
    float needed = shift;
    for_each_in(inner, [&](const Obstacle& obstacle) {
      if (!counts(obstacle)) return;
      const std::optional<Interval> extent = obstacle.extent(axis, along(inner, across(axis)));
      if (!extent || !extent->overlaps(along(inner, axis))) return;
      const float past = extent->front(limit) - rear;
      needed = limit > 0 ? std::max(needed, past) : std::min(needed, past);
    });
    if (needed == shift) return shift;
    if (std::abs(needed) > std::abs(limit) + skin_) return std::nullopt;
    shift = needed;
  }
}

/// Going at most its own size, it cannot skip a wall.
std::optional<Shift> Probe::way_out(Filter counts) const {
  const auto is_one_way = [](const Obstacle& obstacle) {
    return obstacle.solid_sides != all_sides;
  };
  const auto is_whole = [&](const Obstacle& obstacle) {
    return !is_one_way(obstacle) && counts(obstacle);
  };
  std::optional<Shift> best;
  for (const Axis axis : {Axis::y, Axis::x}) {
    const float size = along(mover_.box, axis).length();
    for (const float limit : {-size, size}) {
      const std::optional<float> shift = clearance(mover_.box, axis, limit, is_whole);
      if (!shift || *shift == 0 || (best && std::abs(best->by) <= std::abs(*shift))) continue;
      const float target = along(mover_.motion->at, axis) + *shift;
      if (std::abs(sweep(axis, target, is_one_way).at - target) <= skin_) best = {axis, *shift};
    }
  }
  return best;
}

}  // namespace kiln::detail::collision
