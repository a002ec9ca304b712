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
  node.rank = static_cast<std::int32_t>(count_);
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
    const std::uint64_t share = std::uint64_t{buckets_.size() - max_tiers} * nodes[index] / count_;
    const auto places =
        static_cast<std::size_t>(std::clamp<std::uint64_t>(share, 1, nodes[index] * 4));
    used_ += tiers_[index].lay_out(buckets_.subspan(used_, places), bounds_.size(),
                                   std::ldexp(1.0f, exponent));
    tier_count_ = index + 1;
  }

  while (Node* node = added_) {
    added_ = node->next;
    node->tier = tier_of[node->tier];
    tiers_[node->tier].insert(*node);
  }
  for (Tier& tier : tiers_) {
    tier.settle();
    is_scattered_ = is_scattered_ || tier.is_scattered();
  }
}

}  // namespace kiln::detail::collision
