#pragma once

#include <kiln/detail/collision/node.hpp>
#include <kiln/detail/support.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace kiln::detail::collision {

KILN_INLINE void prefetch_line([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
  __builtin_prefetch(address);
#endif
}

KILN_INLINE void prefetch(const Node* node) {
  static constexpr Node stand_in;
  const Node* wanted = node != nullptr ? node : &stand_in;
  prefetch_line(&wanted->box);
  prefetch_line(&wanted->group);
}

/// The broad phase. A node is on the list of the one cell that holds its low corner. Cells are
/// sized for the median node, and much larger nodes go to coarser tiers. Each tier wraps round a
/// fixed table, so the world has no edge.
class Grid {
 public:
  explicit Grid(std::span<Node*> buckets) : buckets_{buckets} {}

  /// Add every node, then build once. Boxes must be usable.
  void add(Node& node);
  void build();

  [[nodiscard]] bool empty() const { return count_ == 0; }
  [[nodiscard]] const Box& bounds() const { return bounds_; }
  [[nodiscard]] float cell_size() const { return 1 / tiers_[0].cells_per_unit.x; }

  /// The lists in use. Neighbouring cells are mostly neighbours here.
  [[nodiscard]] std::span<Node* const> lists() const { return buckets_.first(used_); }

  /// How far on in `lists` the cell below is, for nodes of the usual size.
  [[nodiscard]] std::size_t row_length() const {
    return static_cast<std::size_t>(tiers_[0].columns);
  }

  /// Whether its nodes are too many to stay in the processor's cache.
  [[nodiscard]] bool is_large() const { return count_ > 20'000; }

  // Ask early for what a search round `box` will read: first the lists, and later their nodes.
  KILN_INLINE void prefetch_lists(const Box& box) const {
    tiers_[0].for_each_head(corners_round(box),
                            [](Node* const& head) KILN_INLINE_LAMBDA { prefetch_line(&head); });
  }
  KILN_INLINE void prefetch_nodes(const Box& box) const {
    tiers_[0].for_each_head(corners_round(box),
                            [](const Node* head) KILN_INLINE_LAMBDA { prefetch(head); });
  }

  /// Moves a node to its present cell from the one at `old_corner`. Not during a visit.
  void relink(Node& node, Vec2 old_corner);

  /// Visits each node that overlaps `area`, given that none is more than `drift` from its cell.
  template <class Visit>
  void for_each_in(const Box& area, float drift, Visit&& visit) const {
    const Box wide = area.grown(drift);
    for (std::size_t index = 0; index < tier_count_; ++index) {
      const Tier& tier = tiers_[index];
      tier.for_each({wide.low - tier.reach, wide.high}, [&](Node& node) {
        if (node.box.overlaps(area)) visit(node);
      });
    }
  }

  /// Visits nodes that overlap this one. Over all nodes, each pair comes up exactly once.
  template <class Visit>
  void for_each_partner(const Node& node, Visit&& visit) const {
    const Box& box = node.box;
    const Tier& own = tiers_[node.tier];
    own.for_each({{box.low.x - own.reach.x, box.low.y}, box.high}, [&](const Node& other) {
      if (!other.box.overlaps(box)) return;
      const float top = other.box.low.y;
      if (top > box.low.y || (top == box.low.y && node.entity < other.entity)) visit(other);
    });
    for (std::size_t index = node.tier + 1U; index < tier_count_; ++index) {
      const Tier& coarser = tiers_[index];
      coarser.for_each({box.low - coarser.reach, box.high}, [&](const Node& other) {
        if (other.box.overlaps(box)) visit(other);
      });
    }
  }

 private:
  static constexpr std::size_t size_classes = 64;
  static constexpr std::size_t max_tiers = 8;

  struct Tier {
    Node** heads = nullptr;  // null if it has no nodes
    Vec2 cells_per_unit{1, 1};
    Vec2 reach;  // no node of it is larger
    std::int64_t columns = 1;
    std::int64_t rows = 1;

    /// Rounds towards zero from far below it, which is a floor with no branch and no call.
    [[nodiscard]] std::int64_t cell(Vec2 point, Axis axis) const {
      constexpr float limit = 0x1p40f;
      const float exact = along(point, axis) * along(cells_per_unit, axis);
      const float scaled = lesser(greater(exact, -limit), limit);
      return static_cast<std::int64_t>(static_cast<double>(scaled) + double{limit});
    }

    [[nodiscard]] Node*& head(std::int64_t column, std::int64_t row) const {
      return heads[(row & (rows - 1)) * columns + (column & (columns - 1))];
    }

    [[nodiscard]] Node*& head(Vec2 corner) const {
      return head(cell(corner, Axis::x), cell(corner, Axis::y));
    }

    /// Visits at least the nodes whose low corner is in `corners`, and none twice.
    template <class Visit>
    void for_each(const Box& corners, Visit&& visit) const {
      for_each_head(corners, [&](Node* node) {
        for (; node != nullptr; node = node->next) visit(*node);
      });
    }

    template <class Visit>
    KILN_INLINE void for_each_head(const Box& corners, Visit&& visit) const {
      if (heads == nullptr) return;
      const std::int64_t left = cell(corners.low, Axis::x);
      const std::int64_t top = cell(corners.low, Axis::y);
      const std::int64_t right = before_wrapping(left, cell(corners.high, Axis::x), columns);
      const std::int64_t bottom = before_wrapping(top, cell(corners.high, Axis::y), rows);
      for (std::int64_t row = top; row <= bottom; ++row) {
        for (std::int64_t column = left; column <= right; ++column) visit(head(column, row));
      }
    }

    static std::int64_t before_wrapping(std::int64_t first, std::int64_t last, std::int64_t size) {
      return last - first < size ? last : first + size - 1;
    }
  };

  [[nodiscard]] Box corners_round(const Box& box) const {
    return {box.low - tiers_[0].reach, box.high};
  }

  [[nodiscard]] std::size_t median_size_class() const;
  void lay_out(Tier& tier, std::size_t nodes, float node_size);

  std::span<Node*> buckets_;
  std::size_t used_ = 0;
  Node* added_ = nullptr;
  std::size_t count_ = 0;
  Box bounds_;
  std::array<std::uint32_t, size_classes> count_by_size_{};
  std::array<Tier, max_tiers> tiers_;
  std::size_t tier_count_ = 0;
};

}  // namespace kiln::detail::collision
