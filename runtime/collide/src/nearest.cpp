#include <kiln/detail/collision/nearest.hpp>

namespace kiln::detail::collision {

Entity nearest(const Grid& grid, const Search& search) {
  if (grid.empty() || !(search.range >= 0) || !is_in_range(search.from)) return {};
  Entity best;
  float best_square = search.range * search.range;
  const auto consider = [&](const Node& node) {
    if ((node.advertises & search.categories) == 0 || (node.levels & search.levels) == 0) return;
    if (node.group == search.except_group) return;
    const Vec2 offset = node.box.centre() - search.from;
    const float square = dot(offset, offset);
    if (square < best_square || (square == best_square && (!best || node.entity < best))) {
      best = node.entity;
      best_square = square;
    }
  };

  // Widens the search until nothing outside it could be nearer.
  float radius = grid.cell_size();
  for (;;) {
    const Box reach = Box::around(search.from, {radius, radius});
    const Box area = reach.grown(skin_of(reach));
    grid.for_each_in(area, 0, consider);
    if (best_square <= radius * radius || joined(reach, grid.bounds()) == reach) return best;
    radius *= 2;
  }
}

}  // namespace kiln::detail::collision
