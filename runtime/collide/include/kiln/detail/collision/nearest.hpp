#pragma once

#include <kiln/detail/collision/node.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace kiln::detail::collision {

struct Search {
  Vec2 from;
  float range = 0;
  std::uint32_t categories = 0;
  std::uint8_t levels = 0;
  Entity except_group;
};

/// What seekers look for, as a tree that halves space. A search passes over any branch that is too
/// far away or has nothing that it wants, so empty space and unwanted crowds cost it little.
class Targets {
 public:
  explicit Targets(Buckets& buckets);

  /// Add every node, then build once. Boxes must be usable.
  void add(Node& node) { all_.add(node); }
  void build();

  /// The match whose box's centre is nearest, or null. Of equals, it is the least entity.
  [[nodiscard]] Entity nearest(const Search& search) const;

 private:
  struct Branch {
    Box centres;
    Entity least;
    std::uint32_t advertises = 0;
    std::uint8_t levels = 0;
    std::uint32_t count = 0;
    std::uint32_t halves = 0;  // where its two branches are, or 0 if it keeps its nodes
    Node* nodes = nullptr;

    void add(Node& node);
  };
  class Seeking;

  /// Of one size for every platform, with room for 80,000 branches.
  static constexpr std::size_t max_branches = Buckets::bytes / 48;
  static_assert(sizeof(Branch) <= 48);

  void split(Branch& branch, int depth);

  Branch all_;
  Branch* branches_;
  std::uint32_t used_ = 1;
  std::uint32_t leaf_size_ = 0;
};

}  // namespace kiln::detail::collision
