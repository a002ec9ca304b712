// Finding the pairs of nodes that touch.
#pragma once

#include <kiln/detail/collision/grid.hpp>
#include <kiln/function_ref.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail::collision {

/// The categories of `other` that get through to `node`.
constexpr std::uint32_t delivered(const Node& node, const Node& other) {
  return other.advertises & (node.accepts | always_bit);
}

/// Adds a node for `find_touches`. A solid gets a skin, so that what it stopped touches it.
void add_toucher(Grid& grid, Node& node);

/// The search is cut into this many stretches of cells, which may be done side by side.
std::size_t stretch_count(const Grid& grid);

/// Notes the touches of each node in one stretch.
void find_touches(const Grid& grid, std::size_t stretch);

inline bool has_touches(const Node& node) { return node.found[0] != nullptr; }

/// Visits what `find_touches` found for the node. A pair is found for only one of the two.
void for_each_touch(const Grid& grid, const Node& node, FunctionRef<void(const Node&)> visit);

}  // namespace kiln::detail::collision
