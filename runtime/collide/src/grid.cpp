#include <kiln/detail/collision/grid.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace kiln::detail::collision {
namespace {

constexpr int least_exponent = -20;

/// Class n holds sizes from 2^(n + least_exponent) to twice that. Points are in class 0.
std::uint8_t size_class(const Box& box) {
  const Vec2 size = box.size();
  const auto bits = std::bit_cast<std::uint32_t>(std::max(size.x, size.y));
  const int exponent = static_cast<int>((bits >> 23) & 0xFF) - 127;
  return static_cast<std::uint8_t>(std::clamp(exponent - least_exponent, 0, 63));
}

}  // namespace

void Grid::add(Node& node) {
  node.next = std::exchange(added_, &node);
  node.tier = size_class(node.box);  // until `build` knows the tiers
  ++count_by_size_[node.tier];
  bounds_ = count_++ == 0 ? node.box : joined(bounds_, node.box);
}

std::size_t Grid::median_size_class() const {
  const std::size_t sized = count_ - count_by_size_[0];
  std::size_t seen = 0;
  for (std::size_t size = 1; size < size_classes; ++size) {
    seen += count_by_size_[size];
    if (seen * 2 > sized) return size;
  }
  return -least_exponent;
}

void Grid::build() {
  // Each tier's nodes are four times as wide as the last one's.
  const std::size_t median = median_size_class();
  std::array<std::uint8_t, size_classes> tier_of{};
  std::array<std::size_t, max_tiers> nodes{};
  for (std::size_t size = 0; size < size_classes; ++size) {
    const std::size_t tier = size > median ? std::min((size - median) / 2, max_tiers - 1) : 0;
    tier_of[size] = static_cast<std::uint8_t>(tier);
    nodes[tier] += count_by_size_[size];
  }
  for (std::size_t index = 0; index < max_tiers; ++index) {
    if (nodes[index] == 0) continue;
    const int exponent = static_cast<int>(median + 2 * index) + least_exponent;
    lay_out(tiers_[index], nodes[index], std::ldexp(1.0f, exponent));
    tier_count_ = index + 1;
  }
  std::fill_n(buckets_.begin(), used_, nullptr);

  while (Node* node = added_) {
    added_ = node->next;
    node->tier = tier_of[node->tier];
    Tier& tier = tiers_[node->tier];
    const Vec2 size = node->box.size() * 1.01f;  // with room for rounding
    tier.reach = {std::max(tier.reach.x, size.x), std::max(tier.reach.y, size.y)};
    node->next = std::exchange(tier.head(node->box.low), node);
  }
}

/// Gives the tier a few cells for each node, and fits them to the area that the nodes cover.
void Grid::lay_out(Tier& tier, std::size_t nodes, float node_size) {
  const std::uint64_t share = std::uint64_t{buckets_.size() - max_tiers} * nodes / count_;
  const auto cells = static_cast<std::int64_t>(std::min<std::uint64_t>(share, nodes * 4));
  // Not powers of two, or things set out on a lattice could all wrap round to the same cells.
  const float smallest = node_size * 1.143f;
  const float largest = node_size * 6.11f;

  Vec2 cell = bounds_.size();
  while (tier.columns * tier.rows * 2 <= cells && std::max(cell.x, cell.y) > smallest) {
    (cell.x > cell.y ? tier.columns : tier.rows) *= 2;
    (cell.x > cell.y ? cell.x : cell.y) /= 2;
  }
  tier.cells_per_unit = {1 / std::clamp(cell.x, smallest, largest),
                         1 / std::clamp(cell.y, smallest, largest)};
  tier.heads = &buckets_[used_];
  used_ += static_cast<std::size_t>(tier.columns * tier.rows);
}

void Grid::relink(Node& node, Vec2 old_corner) {
  const Tier& tier = tiers_[node.tier];
  Node** link = &tier.head(old_corner);
  Node*& head = tier.head(node.box.low);
  if (link == &head) return;
  while (*link != &node) link = &(*link)->next;
  *link = node.next;
  node.next = std::exchange(head, &node);
}

}  // namespace kiln::detail::collision
