// Finding the pairs of nodes that touch.
#pragma once

#include <kiln/detail/collision/grid.hpp>
#include <kiln/function_ref.hpp>

#include <cstdint>

namespace kiln::detail::collision {

/// The categories of `other` that get through to `node`.
constexpr std::uint32_t delivered(const Node& node, const Node& other) {
  return other.advertises & (node.accepts | always_bit);
}

/// Adds a node for `find_touches`. A solid gets a skin, so that what it stopped touches it.
void add_toucher(Grid& grid, Node& node);

/// Notes the touches of each node on one of the grid's lists. Lists may be done side by side.
void find_touches(const Grid& grid, Node* list);

/// Visits what `find_touches` found for the node. A pair is found for only one of the two.
void for_each_touch(const Grid& grid, const Node& node, FunctionRef<void(const Node&)> visit);

}  // namespace kiln::detail::collision
