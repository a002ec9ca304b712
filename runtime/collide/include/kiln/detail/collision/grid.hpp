#pragma once

#include <kiln/detail/collision/tier.hpp>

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

inline std::span<Node*> lists_in(Buckets& buckets) {
  return {buckets.take<Node*>(nullptr), Buckets::lists};
}

/// The broad phase. Cells are sized for the median node, and much larger nodes go to coarser tiers.
/// Each tier wraps round a fixed table, so the world has no edge.
///
/// A search takes a test of the kinds of node that it wants. One named `for_each` visits each
/// match once, in a fixed order. One named `any` stops when its test passes, and keeps to that
/// order only if the grid is not scattered.
class Grid {
 public:
  explicit Grid(std::span<Node*> buckets) : buckets_{buckets} {}

  /// Add every node, then build once. Boxes must be usable.
  void add(Node& node);
  void build();

  [[nodiscard]] bool is_scattered() const { return is_scattered_; }

  /// The cells in use. Neighbours in a row are neighbours here.
  [[nodiscard]] std::span<Node* const> lists() const { return buckets_.first(used_); }

  /// How far on in `lists` the cell below is, for nodes of the usual size.
  [[nodiscard]] std::size_t row_length() const { return tiers_[0].row_step(); }

  /// Whether its nodes are too many to stay in the processor's cache.
  [[nodiscard]] bool is_large() const { return count_ > 20'000; }

  // Ask early for what a search round `box` will read: first the lists, and later their nodes.
  KILN_INLINE void prefetch_lists(const Box& box) const {
    tiers_[0].any_head(corners_round(box, tiers_[0]), [](Node* const& head) KILN_INLINE_LAMBDA {
      prefetch_line(&head);
      return false;
    });
  }
  KILN_INLINE void prefetch_nodes(const Box& box) const {
    tiers_[0].any_head(corners_round(box, tiers_[0]), [](const Node* head) KILN_INLINE_LAMBDA {
      prefetch(head);
      return false;
    });
  }

  // None of these may be called during a visit.
  void relink(Node& node, Vec2 old_corner) { tiers_[node.tier].relink(node, old_corner); }
  void unlink(Node& node) { tiers_[node.tier].unlink(node, node.box.low); }
  void link(Node& node) { tiers_[node.tier].link(node); }

  /// Tests the nodes that overlap `area`, given that each is in its cell.
  template <class Wanted, class Test>
  bool any_in(const Box& area, Wanted&& wanted, Test&& test) const {
    // NOLINTNEXTLINE(readability-use-anyofallof): these headers do without <algorithm>
    for (const Tier& tier : tiers()) {
      if (tier.any(corners_round(area, tier), area, wanted, test)) return true;
    }
    return false;
  }

  /// Visits each node that overlaps `area` and is no part of `group`, given that none is more than
  /// `drift` from its cell.
  template <class Wanted, class Visit>
  void for_each_in(const Box& area, float drift, Entity group, Wanted&& wanted,
                   Visit&& visit) const {
    const Box wide = area.grown(drift);
    const auto is_apart = [&](const Node& node) { return node.group != group; };
    // A small batch, since pushes nest deeply.
    for (const Tier& tier : tiers()) {
      tier.for_each<24>(corners_round(wide, tier), area, wanted, is_apart, visit);
    }
  }

  /// Tests nodes that overlap this one. Over all nodes, each pair comes up for only one of the two.
  template <class Wanted, class Test>
  bool any_partner(const Node& node, Wanted&& wanted, Test&& test) const {
    for (const Tier& tier : tiers().subspan(node.tier)) {
      const auto test_partner = [&](const Node& other) {
        return leads(node, other) && test(other);
      };
      if (tier.any(partner_corners(node, tier), node.box, wanted, test_partner)) return true;
    }
    return false;
  }

  template <class Wanted, class Visit>
  void for_each_partner(const Node& node, Wanted&& wanted, Visit&& visit) const {
    for (const Tier& tier : tiers().subspan(node.tier)) {
      const auto is_partner = [&](const Node& other) { return leads(node, other); };
      tier.for_each<1024>(partner_corners(node, tier), node.box, wanted, is_partner, visit);
    }
  }

 private:
  static constexpr std::size_t size_classes = 64;
  static constexpr std::size_t max_tiers = 8;

  /// A pair belongs to the smaller node, or else to the one that is higher up.
  static bool leads(const Node& node, const Node& other) {
    const float top = other.box.low.y;
    return other.tier != node.tier || top > node.box.low.y ||
           (top == node.box.low.y && node.entity < other.entity);
  }

  static Box corners_round(const Box& box, const Tier& tier) {
    return {box.low - tier.reach(), box.high};
  }

  [[nodiscard]] Box partner_corners(const Node& node, const Tier& tier) const {
    Box corners = corners_round(node.box, tier);
    if (&tier == &tiers_[node.tier]) corners.low.y = node.box.low.y;
    return corners;
  }

  [[nodiscard]] std::span<const Tier> tiers() const { return {tiers_.data(), tier_count_}; }
  [[nodiscard]] std::size_t median_size_class() const;

  std::span<Node*> buckets_;
  std::size_t used_ = 0;
  Node* added_ = nullptr;
  std::size_t count_ = 0;
  Box bounds_;
  std::array<std::uint32_t, size_classes> count_by_size_{};
  std::array<Tier, max_tiers> tiers_;
  std::size_t tier_count_ = 0;
  bool is_scattered_ = false;
};

}  // namespace kiln::detail::collision
