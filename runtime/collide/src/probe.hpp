// The questions that a mover asks about the solids round it. Nothing here changes anything.
#pragma once

#include <kiln/detail/collision/grid.hpp>

#include <optional>

#include "obstacle.hpp"

namespace kiln::detail::collision {

/// Whether solids of the one's kind stand in the way of movers of the other's.
inline bool kind_blocks(const Node& solid, const Node& mover) {
  return (solid.levels & mover.levels) != 0 && (solid.advertises & ignored_by(mover)) == 0;
}

/// Whether `solid` stands in the way of `mover`, sides apart.
inline bool blocks(const Node& solid, const Node& mover) {
  return solid.group != mover.group && kind_blocks(solid, mover);
}

inline bool is_movable(const Node& node) {
  return node.motion != nullptr && !node.motion->is_unstoppable;
}

/// Whether `face` lies ahead of `edge` for something that moves by `distance`, or is flush with it.
inline bool is_ahead(float face, float edge, float distance, float skin) {
  return (distance > 0 ? face - edge : edge - face) >= -2 * skin;
}

struct Stop {
  float at;                  // the mover's position on the axis
  const Node* by = nullptr;  // null if it went all the way
};

struct Shift {
  Axis axis;
  float by;
};

class Probe {
 public:
  using Filter = FunctionRef<bool(const Obstacle&)>;

  Probe(const Grid& solids, float drift, const Node& mover)
      : solids_{solids}, drift_{drift}, mover_{mover}, skin_{skin_of(mover.box)} {}

  /// How far it gets towards `target`, however far that is.
  [[nodiscard]] Stop sweep(Axis axis, float target) const;
  [[nodiscard]] Stop sweep(Axis axis, float target, Filter counts) const;

  /// A solid that it is inside, or null. Only those that are solid on all sides have an inside.
  [[nodiscard]] const Node* intruder() const;
  [[nodiscard]] const Node* intruder(Filter counts) const;

  /// The least shift that takes `box` clear of obstacles. `limit` gives the direction too.
  [[nodiscard]] std::optional<float> clearance(const Box& box, Axis axis, float limit,
                                               Filter counts) const;

  /// The shortest move that leaves the solids that count, if any is no longer than its own size.
  [[nodiscard]] std::optional<Shift> way_out(Filter counts) const;

 private:
  void for_each_in(const Box& area, FunctionRef<void(const Obstacle&)> visit) const;

  const Grid& solids_;
  float drift_;
  const Node& mover_;
  float skin_;
};

}  // namespace kiln::detail::collision
