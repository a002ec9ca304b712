#pragma once

#include <kiln/detail/values/buffer.hpp>
#include <kiln/entity.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Circular lists threaded through one array of nodes, which may change while they are walked.
class Chains {
 public:
  struct Link {
    std::uint32_t previous = 0;
    std::uint32_t next = 0;
  };

  /// What a loop has left to visit. It ends where the list ended when the loop began.
  struct Walk {
    std::uint32_t next = none;
    std::uint32_t last = none;
    Walk* other = nullptr;
  };

  Chains() = default;
  explicit Chains(std::size_t nodes) : links{nodes} {}

  void append(std::uint32_t& first, std::uint32_t node) {
    if (first == none) {
      first = node;
      links[node] = {node, node};
      return;
    }
    const std::uint32_t last = links[first].previous;
    links[node] = {last, first};
    links[last].next = node;
    links[first].previous = node;
  }

  void remove(std::uint32_t& first, std::uint32_t node);

  [[nodiscard]] Walk walk_from(std::uint32_t first) const {
    return {.next = first, .last = first == none ? none : links[first].previous};
  }

  /// The walk's next node, or `none`.
  std::uint32_t step(Walk& walk) const {
    const std::uint32_t node = walk.next;
    if (node != none) walk.next = node == walk.last ? none : links[node].next;
    return node;
  }

  /// `visit` may remove the node that it is given, but no other.
  template <class Visit>
  void for_each(std::uint32_t first, Visit visit) const {
    for (Walk walk = walk_from(first); walk.next != none;) visit(step(walk));
  }

  /// Keeps a walk right through any removal, until it is forgotten.
  void track(Walk& walk) { walk.other = std::exchange(walks_, &walk); }
  void forget(const Walk& walk);

  /// The length of a list, or `none` if its links disagree.
  [[nodiscard]] std::uint32_t checked_length(std::uint32_t first) const;

  Buffer<Link> links;

 private:
  Walk* walks_ = nullptr;
};

}  // namespace kiln::detail
