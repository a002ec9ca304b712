#include <kiln/detail/collision/movement.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "heap.hpp"
#include "probe.hpp"

namespace kiln::detail::collision {
namespace {

constexpr int max_push_depth = 64;
constexpr Axis axes[] = {Axis::x, Axis::y};

float position(const Node& node, Axis axis) { return along(node.motion->at, axis); }

/// A box thinner than its skin would slip through the seam between two tiles.
void thicken(Node& node) {
  Box& local = node.motion->local;
  const float least = 4 * skin_of(node.box);
  if (std::min(local.size().x, local.size().y) >= 2 * least) return;
  local = joined(local, Box::around(local.centre(), {least, least}));
  node.box = local.moved(node.motion->at);
}

bool pushes(const Node& pusher, const Node& other, std::uint8_t side) {
  return (pusher.solid_sides & side) != 0 && is_movable(other) && blocks(pusher, other);
}

bool rests_on(const Node& solid, const Box& box, std::uint8_t levels, float skin) {
  bool rests = false;
  for_each_obstacle(solid, box, levels, [&](const Obstacle& part) {
    const auto extent = part.extent(Axis::y, along(box, Axis::x).grown(-skin));
    rests = rests || (extent && std::abs(extent->low - box.high.y) <= 2 * skin);
  });
  return rests;
}

/// Runs ahead of a walk over the solid movers, whose neighbours are scattered in memory.
class Scout {
 public:
  Scout(const Grid& grid, const Node* first) : grid_{grid} {
    if (!grid.is_large()) return;
    near_ = skip(first, 3);
    far_ = skip(near_, 3);
  }

  KILN_INLINE void advance() {
    if (far_ == nullptr) return;
    grid_.prefetch_lists(far_->box);
    grid_.prefetch_nodes(near_->box);
    far_ = skip(far_, 1);
    near_ = skip(near_, 1);
  }

 private:
  static const Node* skip(const Node* node, int count) {
    for (; node != nullptr && count > 0; --count) node = node->motion->next_solid;
    return node;
  }

  const Grid& grid_;
  const Node* near_ = nullptr;
  const Node* far_ = nullptr;
};

}  // namespace

Movement::Movement(Buckets& buckets) : Movement{lists_in(buckets)} {}

Movement::Movement(std::span<Node*> lists)
    : solids_{lists.first(lists.size() / 2)}, loose_{lists.last(lists.size() / 2)} {}

void Movement::add(Node& node) {
  if (node.motion != nullptr) thicken(node);
  if (node.solid_sides == 0) {
    if (is_movable(node)) loose_.add(node);
    return;
  }
  solids_.add(node);
  if (node.motion == nullptr) return;
  (last_solid_ != nullptr ? last_solid_->motion->next_solid : first_solid_) = &node;
  last_solid_ = &node;
}

void Movement::move_solids() {
  solids_.build();
  if (first_solid_ == nullptr) return;
  loose_.build();
  tracks_drift_ = true;

  bool may_overlap = false;
  Scout scout{solids_, first_solid_};
  for (Node* node = first_solid_; node != nullptr; node = node->motion->next_solid) {
    scout.advance();
    const bool is_alone = !has_company(*node);
    if (!is_alone) spread_heap(solids_, *node);
    if (node->motion->heaped == Heaped::stuck) continue;
    for (const Axis axis : axes) {
      if (is_alone) {
        place(*node, axis, position(*node, axis) + along(node->motion->velocity, axis));
      } else {
        step(*node, axis);
      }
      relink_drifted();
    }
    node->motion->is_clear = is_alone;
  }
  for (Node* node = first_solid_; node != nullptr; node = node->motion->next_solid) {
    if (intruder_of(*node) == nullptr) continue;
    may_overlap = true;
    separate(*node);
    escape(*node);
    relink_drifted();
  }
  // Making room for one may have pushed another into a wall.
  for (Node* node = first_solid_; may_overlap && node != nullptr; node = node->motion->next_solid) {
    if (const Node* by = intruder_of(*node)) node->motion->squeezed_by = by->entity;
  }
  tracks_drift_ = false;
}

void Movement::move_loose(Node& node) {
  if (node.solid_sides != 0) return;
  if (!has_company(node)) {
    node.motion->at += node.motion->velocity;
    return;
  }
  escape(node);
  for (const Axis axis : axes) step(node, axis);
}

/// Whether anything that it could hit, push or carry is within a step of it. Mostly nothing is.
bool Movement::has_company(const Node& node) const {
  const Box path = joined(node.box, node.box.moved(node.motion->velocity));
  const Box area = path.grown(2 * skin_of(path));
  const auto is_company = [&](const Node& other) {
    if (!other.is_tile_table) return &other != &node;
    bool found = false;
    for_each_obstacle(other, area, node.levels, [&](const Obstacle& /*tile*/) { found = true; });
    return found;
  };
  return solids_.any_in(area, every_kind, is_company) ||
         (node.solid_sides != 0 && loose_.any_in(area, every_kind, is_company));
}

/// A solid that it is inside, unless it has been found squeezed already.
const Node* Movement::intruder_of(const Node& node) const {
  if (!is_movable(node) || node.motion->is_clear || node.motion->squeezed_by) return nullptr;
  return Probe{solids_, drift_, node}.intruder();
}

void Movement::step(Node& node, Axis axis) {
  Motion& motion = *node.motion;
  const float distance = along(motion.velocity, axis);
  if (distance == 0) return;
  const float target = position(node, axis) + distance;
  const Stop stop =
      motion.is_unstoppable ? Stop{target} : Probe{solids_, drift_, node}.sweep(axis, target);
  move_to(node, axis, stop.at);
  if (stop.by == nullptr) return;

  if (slide_aside(node, axis, target - stop.at)) {
    move_to(node, axis, Probe{solids_, drift_, node}.sweep(axis, target).at);
  } else {
    motion.blocked_sides |= leading_side(axis, distance);
    motion.against = stop.by->entity;
  }
}

/// Spends the `distance` that it could not go on getting round a corner, if one is near enough.
bool Movement::slide_aside(Node& node, Axis axis, float distance) {
  const Motion& motion = *node.motion;
  const Axis side = across(axis);
  if (!(motion.slide > 0) || distance == 0 || along(motion.velocity, side) != 0) return false;

  const Probe probe{solids_, drift_, node};
  const float depth = std::max(std::min(std::abs(distance), motion.slide), 4 * skin_of(node.box));
  const Box wanted = node.box.moved(on_axis(axis, std::copysign(depth, distance)));
  const auto faces_it = [&](const Obstacle& obstacle) {
    return (obstacle.solid_sides & leading_side(axis, -distance)) != 0;
  };
  std::optional<float> best;
  for (const float limit : {-motion.slide, motion.slide}) {
    const std::optional<float> shift = probe.clearance(wanted, side, limit, faces_it);
    if (!shift || *shift == 0 || (best && std::abs(*best) <= std::abs(*shift))) continue;
    const float target = position(node, side) + *shift;
    if (std::abs(probe.sweep(side, target).at - target) <= skin_of(node.box)) best = shift;
  }
  if (!best) return false;
  const float pace = std::abs(distance);
  move_to(node, side, position(node, side) + std::clamp(*best, -pace, pace));
  return true;
}

/// Two solid movers that overlap each give way by half.
void Movement::separate(Node& node) {
  if (node.solid_sides != all_sides) return;
  for_each_movable(node, node.box, [&](Node& other) {
    if (other.solid_sides != all_sides || !blocks(other, node)) return;
    if (other.motion->heaped == Heaped::stuck) return;
    if (!obstructs(other, node.box, node.levels)) return;
    Axis axis = Axis::x;
    float shift = INFINITY;
    for (const Axis way : axes) {
      const Interval mine = along(node.box, way);
      const Interval theirs = along(other.box, way);
      for (const float clear : {theirs.low - mine.high, theirs.high - mine.low}) {
        if (std::abs(clear) >= std::abs(shift)) continue;
        axis = way;
        shift = clear;
      }
    }
    const auto give_way = [&](Node& giver, float by) {
      const float start = position(giver, axis);
      move_to(giver, axis, Probe{solids_, drift_, giver}.sweep(axis, start + by).at);
      return position(giver, axis) - start;
    };
    give_way(other, give_way(node, shift / 2) - shift);
  });
}

void Movement::escape(Node& node) {
  const Node* intruder = intruder_of(node);
  if (intruder == nullptr) return;
  const auto any = [](const Obstacle& /*obstacle*/) { return true; };
  if (const std::optional<Shift> way = Probe{solids_, drift_, node}.way_out(any)) {
    move_to(node, way->axis, position(node, way->axis) + way->by);
  } else {
    node.motion->squeezed_by = intruder->entity;
  }
}

template <class Visit>
void Movement::for_each_movable(const Node& pusher, const Box& area, Visit visit) {
  // A copy, since the visit may move the box that `area` refers to.
  const Box searched = area;
  const auto is_blocked = [&](const Node& kind) { return kind_blocks(pusher, kind); };
  for (const Grid* grid : {&solids_, &loose_}) {
    grid->for_each_in(searched, drift_, pusher.group, is_blocked, [&](Node& other) {
      if (is_movable(other)) visit(other);
    });
  }
}

/// The way is known to be clear of whatever could stop it.
void Movement::move_to(Node& node, Axis axis, float target, int depth) {
  const float distance = target - position(node, axis);
  if (distance == 0) return;
  if (node.solid_sides != 0) push_ahead(node, axis, distance, depth + 1);
  place(node, axis, target);
  if (node.motion->carries && depth < max_push_depth) carry_riders(node, axis, distance, depth + 1);
}

/// Clears the way for a solid that is about to move.
void Movement::push_ahead(const Node& node, Axis axis, float distance, int depth) {
  const std::uint8_t side = leading_side(axis, distance);
  if ((node.solid_sides & side) == 0) return;
  const Box path = joined(node.box, node.box.moved(on_axis(axis, distance)));
  for_each_movable(node, path, [&](Node& other) {
    other.motion->is_clear = false;
    if (depth > max_push_depth) return;
    const float skin = skin_of(other.box);
    const float rear = along(other.box, axis).back(distance);
    const Interval lane = along(other.box, across(axis)).grown(-skin);
    float push = 0;
    for_each_obstacle(node, path, other.levels, [&](const Obstacle& part) {
      const std::optional<Interval> extent = part.extent(axis, lane);
      if (!extent || !is_ahead(rear, extent->front(distance), distance, skin)) return;
      const float needed = extent->front(distance) + distance - rear;
      push = distance > 0 ? std::max(push, needed) : std::min(push, needed);
    });
    if (std::abs(push) <= skin / 2) return;

    const float target = position(other, axis) + push;
    const Stop stop = Probe{solids_, drift_, other}.sweep(axis, target, [&](const Obstacle& next) {
      return depth == max_push_depth || !pushes(other, next.node, side);
    });
    move_to(other, axis, stop.at, depth);
    if (std::abs(target - stop.at) > 2 * skin && node.solid_sides == all_sides) {
      other.motion->squeezed_by = node.entity;
    }
  });
}

/// Brings along what stood on a solid that has just moved. Going up, it has pushed them already.
void Movement::carry_riders(const Node& node, Axis axis, float distance, int depth) {
  const std::uint8_t top = leading_side(Axis::y, -1);
  if ((node.solid_sides & top) == 0 || leading_side(axis, distance) == top) return;
  const Vec2 moved = on_axis(axis, distance);
  const float skin = std::max(skin_of(node.box), skin_of(node.box.moved(-moved)));
  const Box area = joined(node.box, node.box.moved(-moved)).grown(2 * skin);

  for_each_movable(node, area, [&](Node& rider) {
    Motion& motion = *rider.motion;
    if (motion.carrier != nullptr && motion.carrier != &node) return;  // it stands on two
    const bool rode = rests_on(node, rider.box.moved(moved), rider.levels, skin);
    motion.owed = rode ? distance : 0;
    if (rode) motion.carrier = &node;
  });

  // A rider may have to wait for the one in front of it, so go round until none gets further.
  for (bool progress = true; std::exchange(progress, false);) {
    for_each_movable(node, area, [&](Node& rider) {
      Motion& motion = *rider.motion;
      if (motion.carrier != &node || motion.owed == 0) return;
      const float start = position(rider, axis);
      const Stop stop = Probe{solids_, drift_, rider}.sweep(axis, start + motion.owed);
      motion.owed = stop.by != nullptr ? motion.owed - (stop.at - start) : 0;
      progress = progress || stop.by == nullptr || std::abs(stop.at - start) > skin;
      move_to(rider, axis, stop.at, depth);
    });
  }
}

void Movement::place(Node& node, Axis axis, float target) {
  Motion& motion = *node.motion;
  if (tracks_drift_ && !std::exchange(motion.has_drifted, true)) {
    motion.listed_at = node.box.low;
    motion.next_drifted = std::exchange(drifted_, &node);
  }
  motion.is_clear = false;
  put(node, axis, target);
  if (tracks_drift_) {
    drift_ = std::max(drift_, std::abs(along(node.box.low - motion.listed_at, axis)));
  }
}

void Movement::relink_drifted() {
  while (Node* node = drifted_) {
    drifted_ = node->motion->next_drifted;
    node->motion->has_drifted = false;
    (node->solid_sides != 0 ? solids_ : loose_).relink(*node, node->motion->listed_at);
  }
  drift_ = 0;
}

}  // namespace kiln::detail::collision
