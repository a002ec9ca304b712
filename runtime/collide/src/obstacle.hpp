// Boxes, tiles and the pieces of polygons, as one kind of thing to run into.
#pragma once

#include <kiln/detail/collision/node.hpp>
#include <kiln/detail/collision/shape.hpp>
#include <kiln/function_ref.hpp>

#include <optional>

namespace kiln::detail::collision {

struct Obstacle {
  const Node& node;
  Box box;
  std::uint8_t solid_sides = 0;
  Convex corners{};  // measured from the shape's origin; empty if the box is all of it

  /// Where it lies along `axis`, counting only the part of it that is in `lane` on the other.
  [[nodiscard]] std::optional<Interval> extent(Axis axis, Interval lane) const;

  [[nodiscard]] bool overlaps(const Box& area) const;
};

/// Sets a mover's position on one axis, with all that follows from it.
inline void put(Node& node, Axis axis, float position) {
  Motion& motion = *node.motion;
  (axis == Axis::x ? motion.at.x : motion.at.y) = position;
  node.box = motion.local.moved(motion.at);
  if (node.shape != nullptr) node.shape->origin = node.box.low - node.shape->bounds().low;
}

/// Visits at least the parts of a solid node that are in `area` and on one of `levels`.
void for_each_obstacle(const Node& node, const Box& area, std::uint8_t levels,
                       FunctionRef<void(const Obstacle&)> visit);

}  // namespace kiln::detail::collision
