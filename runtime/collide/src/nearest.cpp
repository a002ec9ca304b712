#include <kiln/detail/collision/nearest.hpp>

#include <algorithm>
#include <utility>

namespace kiln::detail::collision {
namespace {

constexpr std::uint32_t least_leaf_size = 12;
constexpr int max_tree_depth = 96;

}  // namespace

void Targets::Branch::add(Node& node) {
  const Vec2 centre = node.box.centre();
  centres = count == 0 ? Box{centre, centre} : joined(centres, {centre, centre});
  least = count == 0 ? node.entity : std::min(least, node.entity);
  advertises |= node.advertises;
  levels |= node.levels;
  ++count;
  node.next = std::exchange(nodes, &node);
}

Targets::Targets(Buckets& buckets) : branches_{buckets.take<Branch>(nullptr)} {}

void Targets::build() {
  leaf_size_ = std::max(least_leaf_size, all_.count / std::uint32_t{max_branches / 4});
  split(all_, 0);
}

void Targets::split(Branch& branch, int depth) {
  if (branch.count <= leaf_size_ || depth == max_tree_depth || used_ + 2 > max_branches) return;
  const Vec2 size = branch.centres.size();
  const Axis axis = size.x >= size.y ? Axis::x : Axis::y;
  const float middle = along(branch.centres.centre(), axis);
  // Nodes on one spot have no middle, and are halved as they come.
  const bool has_middle = middle > along(branch.centres.low, axis);

  branch.halves = std::exchange(used_, used_ + 2);
  Branch* halves = &branches_[branch.halves];
  halves[0] = halves[1] = Branch{};
  for (std::uint32_t i = 0; i < branch.count; ++i) {
    Node& node = *std::exchange(branch.nodes, branch.nodes->next);
    const bool is_low = has_middle ? along(node.box.centre(), axis) < middle : i < branch.count / 2;
    halves[is_low ? 0 : 1].add(node);
  }
  split(halves[0], depth + 1);
  split(halves[1], depth + 1);
}

class Targets::Seeking {
 public:
  Seeking(const Branch* branches, const Search& search)
      : branches_{branches}, search_{search}, best_square_{search.range * search.range} {}

  [[nodiscard]] Entity best() const { return best_; }

  /// Nothing in the branch is nearer than the root of `square`.
  void look_in(const Branch& branch, float square) {
    if (!would_win(square, branch.least) || !is_wanted(branch.advertises, branch.levels)) return;
    if (branch.halves == 0) {
      for (const Node* node = branch.nodes; node != nullptr; node = node->next) look_at(*node);
      return;
    }
    const Branch* halves = &branches_[branch.halves];
    const float squares[] = {square_distance(search_.from, halves[0].centres),
                             square_distance(search_.from, halves[1].centres)};
    const bool starts_high =
        squares[0] == squares[1] ? halves[1].least < halves[0].least : squares[1] < squares[0];
    const std::size_t first = starts_high ? 1 : 0;
    look_in(halves[first], squares[first]);
    look_in(halves[1 - first], squares[1 - first]);
  }

 private:
  [[nodiscard]] bool is_wanted(std::uint32_t advertises, std::uint8_t levels) const {
    return (advertises & search_.categories) != 0 && (levels & search_.levels) != 0;
  }

  [[nodiscard]] bool would_win(float square, Entity entity) const {
    return square < best_square_ || (square == best_square_ && (!best_ || entity < best_));
  }

  void look_at(const Node& node) {
    const Vec2 offset = node.box.centre() - search_.from;
    const float square = dot(offset, offset);
    if (!would_win(square, node.entity) || !is_wanted(node.advertises, node.levels)) return;
    if (node.group == search_.except_group) return;
    best_ = node.entity;
    best_square_ = square;
  }

  const Branch* branches_;
  Search search_;
  Entity best_;
  float best_square_;
};

Entity Targets::nearest(const Search& search) const {
  if (!(search.range >= 0) || !is_in_range(search.from)) return {};
  Seeking seeking{branches_, search};
  seeking.look_in(all_, 0);
  return seeking.best();
}

}  // namespace kiln::detail::collision
