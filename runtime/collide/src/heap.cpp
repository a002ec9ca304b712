#include "heap.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "probe.hpp"

namespace kiln::detail::collision {
namespace {

constexpr int least_others = 6;
constexpr int places_tried_for_each = 32;
constexpr float most_size_ratio = 4;

float longest_side(const Box& box) { return std::max(box.size().x, box.size().y); }

bool can_heap(const Node& node) {
  return node.solid_sides == all_sides && is_movable(node) && node.motion->heaped == Heaped::no;
}

/// The same solids block all of a heap, so one way through them serves all.
auto kinds_that_heap_with(const Node& a) {
  return [&a](const Node& b) {
    return a.levels == b.levels && ignored_by(a) == ignored_by(b) && kind_blocks(a, b) &&
           kind_blocks(b, a);
  };
}

bool heaps_with(const Node& mover, const Node& other) {
  const float mine = longest_side(mover.box);
  const float theirs = longest_side(other.box);
  return can_heap(other) && other.group != mover.group &&
         std::max(mine, theirs) <= most_size_ratio * std::min(mine, theirs);
}

/// Neighbours that are only flush with it do not reach this.
Box inside_of(const Box& box) { return box.grown(-2 * skin_of(box)); }

bool is_in_a_heap(const Grid& solids, const Node& mover) {
  const Node* others[least_others] = {};
  int count = 0;
  return solids.any_in(inside_of(mover.box), kinds_that_heap_with(mover), [&](const Node& other) {
    if (!heaps_with(mover, other) || std::ranges::count(others, &other) != 0) return false;
    others[count] = &other;
    return ++count == least_others;
  });
}

/// Visits 0, 1, -1, 2, -2 and so on up to `reach`. A visit that returns false ends its side.
template <class Visit>
void outwards(int reach, Visit visit) {
  visit(0);
  bool rises = true;
  bool falls = true;
  for (int step = 1; step <= reach && (rises || falls); ++step) {
    rises = rises && visit(step);
    falls = falls && visit(-step);
  }
}

/// Other movers can be passed on the way to a place. Nothing else that is solid can.
constexpr auto is_fixed = [](const Obstacle& obstacle) { return !is_movable(obstacle.node); };

/// A copy of a mover, to try out a way with.
class Ghost {
 public:
  Ghost(const Grid& solids, const Node& mover)
      : solids_{solids}, node_{mover}, motion_{*mover.motion} {
    node_.motion = &motion_;
    node_.shape = nullptr;
  }
  Ghost(const Ghost&) = delete;
  Ghost& operator=(const Ghost&) = delete;

  /// A sweep takes no notice of what it starts inside, so this comes first.
  bool leave_walls() {
    if (probe().intruder(is_fixed) == nullptr) return true;
    const std::optional<Shift> way = probe().way_out(is_fixed);
    if (way) put(node_, way->axis, along(motion_.at, way->axis) + way->by);
    return way.has_value();
  }

  bool walk(Axis axis, Vec2 centre) {
    const float target = along(centre - motion_.local.centre(), axis);
    if (probe().sweep(axis, target, is_fixed).at != target) return false;
    put(node_, axis, target);
    return true;
  }

  [[nodiscard]] Vec2 at() const { return motion_.at; }
  [[nodiscard]] Vec2 centre() const { return node_.box.centre(); }

 private:
  [[nodiscard]] Probe probe() const { return {solids_, 0, node_}; }

  const Grid& solids_;
  Node node_;
  Motion motion_;
};

/// Its movers wait outside the grid, on a list of their own, until each is given a place.
class Heap {
 public:
  Heap(Grid& solids, Node& first) : solids_{solids}, first_{first} {
    // The list is borrowed from drifting, which no mover is doing now.
    Node** end = &waiting_;
    const auto join = [&](Node& mover) {
      mover.motion->heaped = Heaped::spread;
      mover.motion->next_drifted = nullptr;
      *std::exchange(end, &mover.motion->next_drifted) = &mover;
      pitch_ = {std::max(pitch_.x, mover.box.size().x), std::max(pitch_.y, mover.box.size().y)};
      ++size_;
    };
    join(first);
    solids.any_in(inside_of(first.box), kinds_that_heap_with(first), [&](Node& other) {
      if (heaps_with(first, other)) join(other);
      return false;
    });
    for (Node* mover = waiting_; mover != nullptr; mover = mover->motion->next_drifted) {
      solids.unlink(*mover);
    }
    second_ = first.motion->next_drifted;
    tries_left_ = std::int64_t{size_} * places_tried_for_each;
  }

  /// Fills a square of places round the first mover, and then wider ones.
  void spread() {
    if (Ghost ghost{solids_, first_}; ghost.leave_walls()) {
      origin_ = ghost.centre();
      const float gap =
          4 * skin_of(first_.box.grown(longest_side(first_.box) * static_cast<float>(size_)));
      pitch_ += {gap, gap};
      int reach = static_cast<int>(std::ceil((std::sqrt(size_) - 1) / 2));
      for (; is_busy() && reach < size_; reach += reach / 2 + 1) {
        outwards(reach, [&](int column) { return fill_column(column, reach); });
      }
    }
    while (waiting_ != nullptr) give_up();
  }

 private:
  [[nodiscard]] bool is_busy() const { return waiting_ != nullptr && tries_left_ > 0; }

  /// False if a wall cuts off this column, and so those beyond it.
  bool fill_column(int column, int reach) {
    bool is_open = true;
    outwards(reach, [&](int row) {
      if (!is_open || !is_busy()) return false;
      --tries_left_;
      const Vec2 centre =
          origin_ + Vec2{pitch_.x * static_cast<float>(column), pitch_.y * static_cast<float>(row)};
      if (is_taken(centre)) return true;
      Ghost ghost{solids_, *waiting_};
      if (!ghost.leave_walls()) {
        give_up();
        return true;
      }
      if (!ghost.walk(Axis::x, centre)) {
        is_open = column == 0;
        return false;
      }
      if (!ghost.walk(Axis::y, centre)) return false;
      set_down(ghost.at());
      return true;
    });
    return is_open && is_busy();
  }

  [[nodiscard]] bool is_taken(Vec2 centre) const {
    const Box place = Box::around(centre, pitch_ / 2);
    const auto is_in_the_way = [&](const Node& kind) {
      return kind_blocks(kind, *waiting_) || kind_blocks(*waiting_, kind);
    };
    return !is_usable(place) || solids_.any_in(inside_of(place), is_in_the_way, is_movable);
  }

  Node& take_next() { return *std::exchange(waiting_, waiting_->motion->next_drifted); }

  void set_down(Vec2 at) {
    Node& mover = take_next();
    put(mover, Axis::x, at.x);
    put(mover, Axis::y, at.y);
    solids_.link(mover);
  }

  void give_up() {
    Node& mover = take_next();
    mover.motion->heaped = Heaped::stuck;
    mover.motion->squeezed_by = (&mover == &first_ ? *second_ : first_).entity;
    solids_.link(mover);
  }

  Grid& solids_;
  const Node& first_;
  const Node* second_ = nullptr;
  Node* waiting_ = nullptr;
  int size_ = 0;
  std::int64_t tries_left_ = 0;
  Vec2 origin_;
  Vec2 pitch_;  // from one place to the next
};

}  // namespace

void spread_heap(Grid& solids, Node& mover) {
  if (can_heap(mover) && is_in_a_heap(solids, mover)) Heap{solids, mover}.spread();
}

}  // namespace kiln::detail::collision
