#pragma once

#include <kiln/detail/collision/grid.hpp>

namespace kiln::detail::collision {

/// Whether `area` reaches into a part of the node that is solid on all sides.
bool obstructs(const Node& node, const Box& area, std::uint8_t levels);

/// One tick of movement. Add every node, call `move_solids`, then `move_loose` for each mover.
class Movement {
 public:
  explicit Movement(Buckets& buckets);

  void add(Node& node);

  /// Moves the solid movers one after another, with whatever they push and carry.
  void move_solids();

  /// Moves a mover if it is not solid. Those affect nothing, so they may be done side by side.
  void move_loose(Node& node);

 private:
  explicit Movement(std::span<Node*> lists);

  [[nodiscard]] bool has_company(const Node& node) const;
  [[nodiscard]] const Node* intruder_of(const Node& node) const;

  void step(Node& node, Axis axis);
  bool slide_aside(Node& node, Axis axis, float distance);
  void separate(Node& node);
  void escape(Node& node);

  void move_to(Node& node, Axis axis, float target, int depth = 0);
  void push_ahead(const Node& node, Axis axis, float distance, int depth);
  void carry_riders(const Node& node, Axis axis, float distance, int depth);
  void place(Node& node, Axis axis, float target);
  void relink_drifted();

  template <class Visit>
  void for_each_movable(const Node& pusher, const Box& area, Visit visit);

  Grid solids_;
  Grid loose_;  // built only if a solid moves
  Node* first_solid_ = nullptr;
  Node* last_solid_ = nullptr;

  // Pushes happen during visits, when lists cannot change. Until then, searches look further.
  Node* drifted_ = nullptr;
  float drift_ = 0;
  bool tracks_drift_ = false;
};

}  // namespace kiln::detail::collision
