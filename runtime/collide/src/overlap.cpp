#include <kiln/detail/collision/overlap.hpp>

#include <kiln/detail/collision/shape.hpp>

#include <algorithm>
#include <cmath>

namespace kiln::detail::collision {
namespace {

constexpr std::size_t stretch_length = 32;

/// A convex polygon, and how far it is from the point that the test measures from.
struct Placed {
  Convex corners;
  Vec2 offset;

  [[nodiscard]] Interval shadow(Vec2 direction) const {
    Interval shadow{INFINITY, -INFINITY};
    for (const Vec2 corner : corners) {
      const float distance = dot(corner + offset, direction);
      shadow = {std::min(shadow.low, distance), std::max(shadow.high, distance)};
    }
    return shadow;
  }
};

bool an_edge_separates(const Placed& a, const Placed& b, float margin) {
  Vec2 previous = a.corners.back();
  for (const Vec2 corner : a.corners) {
    const Vec2 edge = corner - std::exchange(previous, corner);
    if (edge == Vec2{}) continue;
    const Vec2 normal{-edge.y, edge.x};
    const float slack = margin * std::sqrt(dot(normal, normal));
    if (!a.shadow(normal).grown(slack).overlaps(b.shadow(normal))) return true;
  }
  return false;
}

bool pieces_overlap(const Placed& a, const Placed& b, float margin) {
  return !an_edge_separates(a, b, margin) && !an_edge_separates(b, a, margin);
}

float margin_of(const Node& node) { return node.solid_sides != 0 ? skin_of(node.box) : 0; }

/// The first node has a shape.
bool shapes_overlap(const Node& shaped, const Node& other) {
  const Vec2 origin = shaped.shape->origin;
  bool found = false;
  const auto test = [&](const Placed& theirs, float margin) {
    shaped.shape->for_each_piece(
        [&](Convex mine) { found = found || pieces_overlap({mine, {}}, theirs, margin); });
  };
  if (other.shape != nullptr) {
    other.shape->for_each_piece([&](Convex theirs) {
      test({theirs, other.shape->origin - origin}, margin_of(shaped) + margin_of(other));
    });
  } else {
    const auto& [low, high] = other.box;  // which has its margin already
    const Vec2 corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
    test({corners, -origin}, margin_of(shaped));
  }
  return found;
}

/// Picks out the kinds of node that can touch this one.
auto can_touch(const Node& a) {
  return [&a](const Node& b) {
    return (a.levels & b.levels) != 0 && (delivered(a, b) | delivered(b, a)) != 0;
  };
}

/// Their boxes overlap, and their kinds can touch.
bool touch(const Node& a, const Node& b) {
  if (a.group == b.group) return false;
  if (a.shape != nullptr) return shapes_overlap(a, b);
  return b.shape == nullptr || shapes_overlap(b, a);
}

void note_touches(const Grid& grid, Node& node) {
  node.has_more = grid.any_partner(node, can_touch(node), [&](const Node& other) {
    if (!touch(node, other)) return false;
    if (node.found[0] == nullptr) {
      node.found[0] = &other;
      return false;
    }
    if (node.found[1] != nullptr || grid.is_scattered()) return true;
    node.found[1] = &other;
    return false;
  });
}

}  // namespace

void add_toucher(Grid& grid, Node& node) {
  node.box = node.box.grown(margin_of(node));
  grid.add(node);
}

std::size_t stretch_count(const Grid& grid) {
  return (grid.lists().size() + stretch_length - 1) / stretch_length;
}

void find_touches(const Grid& grid, std::size_t stretch) {
  const std::span<Node* const> lists = grid.lists();
  const std::size_t first = stretch * stretch_length;
  const std::size_t end = std::min(first + stretch_length, lists.size());

  // Neighbours in space are scattered in memory, so ask early for the rows that come next.
  const std::size_t lead = 2 * grid.row_length() + stretch_length;
  for (std::size_t i = first + lead; i < std::min(end + lead, lists.size()); ++i)
    prefetch(lists[i]);

  // Most cells are empty, at random. Gathering the others needs no branch to guess.
  std::array<Node*, stretch_length> occupied;
  std::size_t count = 0;
  for (std::size_t i = first; i < end; ++i) {
    occupied[count] = lists[i];
    count += lists[i] != nullptr ? 1U : 0U;
  }
  for (Node* list : std::span{occupied}.first(count)) {
    for (; list != nullptr; list = list->next_kind) {
      for (Node* node = list; node != nullptr; node = node->next) note_touches(grid, *node);
    }
  }
}

void for_each_touch(const Grid& grid, const Node& node, FunctionRef<void(const Node&)> visit) {
  if (!node.has_more) {
    for (const Node* other : node.found) {
      if (other != nullptr) visit(*other);
    }
    return;
  }
  // Looking again costs less than giving every node room for a crowd.
  grid.for_each_partner(node, can_touch(node), [&](const Node& other) {
    if (touch(node, other)) visit(other);
  });
}

}  // namespace kiln::detail::collision
