// The nodes of a grid that are of about one size, on the lists of the cells that hold them.
#pragma once

#include <kiln/detail/collision/node.hpp>
#include <kiln/detail/support.hpp>
#include <kiln/function_ref.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace kiln::detail::collision {

/// Cuts the plane into cells, and gives each a place in a table whose size is a power of two.
struct Layout {
  Vec2 cells_per_unit{1, 1};
  std::int64_t columns = 1;  // after which they wrap round; both are powers of two
  std::int64_t rows = 1;
  std::int64_t row_step = 1;
  std::int64_t last_place = 0;

  /// A block of cells, with both ends.
  struct Cells {
    std::int64_t left;
    std::int64_t top;
    std::int64_t right;
    std::int64_t bottom;
  };

  /// Rounds towards zero from far below it, which is a floor with no branch and no call.
  [[nodiscard]] std::int64_t cell(Vec2 point, Axis axis) const {
    constexpr float limit = 0x1p40f;
    const float exact = along(point, axis) * along(cells_per_unit, axis);
    const float scaled = lesser(greater(exact, -limit), limit);
    return static_cast<std::int64_t>(static_cast<double>(scaled) + double{limit});
  }

  [[nodiscard]] std::int64_t place(std::int64_t column, std::int64_t row) const {
    return (row * row_step + (column & (columns - 1))) & last_place;
  }

  [[nodiscard]] std::int64_t place(Vec2 point) const {
    return place(cell(point, Axis::x), cell(point, Axis::y));
  }

  /// The cells that hold these points, as far as they go before wrapping round.
  [[nodiscard]] KILN_INLINE Cells cells_of(const Box& points) const {
    const std::int64_t left = cell(points.low, Axis::x);
    const std::int64_t top = cell(points.low, Axis::y);
    const std::int64_t right = cell(points.high, Axis::x);
    const std::int64_t bottom = cell(points.high, Axis::y);
    return {left, top, right - left < columns ? right : left + columns - 1,
            bottom - top < rows ? bottom : top + rows - 1};
  }
};

/// Nodes are of one kind if they agree in `advertises`, `accepts`, `levels` and `ignored_by`. A
/// search has a test of kinds, which may look at nothing else.
inline constexpr auto every_kind = [](const Node& /*kind*/) { return true; };

/// A node is on a list of the one cell that holds its low corner.
///
/// At first the cells are fitted to the bounds of the whole grid. A search goes through them row by
/// row, and through each in order of rank. Games and their replays depend on that order.
///
/// A pile, a line or a stray node far away makes those lists long, and the tier is then scattered:
/// it gets small cells that are hashed, with a list for each kind of node. The fitted cells are
/// kept only to sort what a search finds, so that nothing but the speed changes.
class Tier {
 public:
  /// Takes the start of `room`, which has a few places for each node, and says how many it took.
  std::size_t lay_out(std::span<Node*> room, Vec2 extent, float node_size);

  /// Insert every node, from the last rank to the first, and then settle once.
  void insert(Node& node);
  void settle();

  /// Moves a node to its present cell from the one at `old_corner`.
  void relink(Node& node, Vec2 old_corner);
  void unlink(Node& node, Vec2 corner);
  void link(Node& node);

  [[nodiscard]] bool is_scattered() const { return is_scattered_; }
  [[nodiscard]] Vec2 reach() const { return reach_; }
  [[nodiscard]] std::size_t row_step() const { return static_cast<std::size_t>(listed_.row_step); }

  /// Whether `test` passes for the first node of a cell that holds some of `corners`, which may be
  /// null.
  template <class Test>
  KILN_INLINE bool any_head(const Box& corners, Test&& test) const {
    if (!meet(corners, corners_)) return false;
    auto [left, top, right, bottom] = listed_.cells_of(corners);
    if ((right - left + 1) * (bottom - top + 1) > listed_.last_place + 1) [[unlikely]] {
      right = left + listed_.last_place;  // one such row covers all of a hashed table
      bottom = top;
    }
    for (std::int64_t row = top; row <= bottom; ++row) {
      for (std::int64_t column = left; column <= right; ++column) {
        if (test(heads_[listed_.place(column, row)])) return true;
      }
    }
    return false;
  }

  /// Whether `test` passes for a wanted node that overlaps `area` and has its low corner in
  /// `corners`. In a scattered tier it is tried in no particular order, and perhaps twice.
  template <class Wanted, class Test>
  KILN_INLINE bool any(const Box& corners, const Box& area, Wanted&& wanted, Test&& test) const {
    if (is_scattered_) return any_scattered(corners, area, wanted, test);
    return any_head(corners, [&](Node* node) KILN_INLINE_LAMBDA {
      for (; node != nullptr; node = node->next) {
        if (node->box.overlaps(area) && wanted(*node) && test(*node)) return true;
      }
      return false;
    });
  }

  /// Visits those of the nodes that pass `keep`, once each and in order. A scattered tier sorts
  /// `Batch` of them at a time.
  template <std::size_t Batch, class Wanted, class Keep, class Visit>
  void for_each(const Box& corners, const Box& area, Wanted&& wanted, Keep&& keep,
                Visit&& visit) const {
    const auto visit_kept = [&](Node& node) {
      if (keep(node)) visit(node);
    };
    if (!is_scattered_) {
      any(corners, area, wanted, [&](Node& node) {
        visit_kept(node);
        return false;
      });
      return;
    }
    // Mostly there is one at most, which needs no sorting.
    Node* only = nullptr;
    const auto is_second = [&](Node& node) {
      return keep(node) && std::exchange(only, &node) != nullptr;
    };
    if (any_scattered(corners, area, wanted, is_second)) {
      sort_in_batches<Batch>(corners, area, wanted, visit_kept);
    } else if (only != nullptr) {
      visit(*only);
    }
  }

 private:
  struct Ranked {
    std::uint64_t order;
    Node* node;
  };

  template <class Wanted, class Test>
  KILN_INLINE bool any_scattered(const Box& corners, const Box& area, Wanted&& wanted,
                                 Test&& test) const {
    return any_head(corners, [&](Node* kind) KILN_INLINE_LAMBDA {
      for (; kind != nullptr; kind = kind->next_kind) {
        if (!wanted(*kind)) continue;
        for (Node* node = kind; node != nullptr; node = node->next) {
          if (node->box.overlaps(area) && test(*node)) return true;
        }
      }
      return false;
    });
  }

  template <std::size_t Batch>
  KILN_NOINLINE void sort_in_batches(const Box& corners, const Box& area,
                                     FunctionRef<bool(const Node&)> wanted,
                                     FunctionRef<void(Node&)> visit) const {
    Ranked batch[Batch];
    for_each_sorted(corners, area, wanted, visit, batch);
  }

  void for_each_sorted(const Box& corners, const Box& area, FunctionRef<bool(const Node&)> wanted,
                       FunctionRef<void(Node&)> visit, std::span<Ranked> batch) const;
  void scatter();
  void include(const Node& node) { corners_ = joined(corners_, {node.box.low, node.box.low}); }
  void push(Node& node);

  static constexpr float beyond_all = 1e38f;

  Box corners_{{beyond_all, beyond_all},
               {-beyond_all, -beyond_all}};  // holds the low corner of every node
  Node** heads_ = nullptr;
  Layout listed_;
  Vec2 reach_;  // no node of it is larger
  bool is_scattered_ = false;
  std::int32_t first_rank_ = 0;
  Layout fitted_;
  std::int64_t places_ = 0;
  float node_size_ = 0;
  std::uint64_t count_ = 0;
  std::uint64_t pairs_ = 0;  // of nodes that share a list
};

}  // namespace kiln::detail::collision
