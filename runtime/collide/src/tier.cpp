#include <kiln/detail/collision/tier.hpp>

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace kiln::detail::collision {
namespace {

// Cells, as multiples of a node's size. They are not powers of two, or things set out on a lattice
// could all wrap round to the same cells.
constexpr float smallest_cell = 1.143f;
constexpr float largest_cell = 6.11f;
constexpr float largest_hashed_cell = 3.37f;

/// Smaller cells mean more of them to look in, and larger ones more nodes to pass over.
constexpr float hashed_cell_over_reach = 1.7f;

/// Fewer nodes than this are quick to search however they lie.
constexpr std::uint64_t least_to_scatter = 64;

bool are_of_a_kind(const Node& a, const Node& b) {
  return a.advertises == b.advertises && a.accepts == b.accepts && a.levels == b.levels &&
         ignored_by(a) == ignored_by(b);
}

/// The link to the list of this node's kind, or the null at the end of the cell's lists.
Node*& list_of_kind(Node*& head, const Node& node) {
  Node** list = &head;
  while (*list != nullptr && !are_of_a_kind(**list, node)) list = &(*list)->next_kind;
  return *list;
}

/// A mover that has been pushed stays on its old list for a while.
Vec2 listed_corner(const Node& node) {
  const bool has_drifted = node.motion != nullptr && node.motion->has_drifted;
  return has_drifted ? node.motion->listed_at : node.box.low;
}

}  // namespace

std::size_t Tier::lay_out(std::span<Node*> room, Vec2 extent, float node_size) {
  const float smallest = node_size * smallest_cell;
  const float largest = node_size * largest_cell;
  places_ = static_cast<std::int64_t>(std::bit_floor(room.size()));
  node_size_ = node_size;

  Vec2 cell = extent;
  while (fitted_.columns * fitted_.rows < places_ && std::max(cell.x, cell.y) > smallest) {
    (cell.x > cell.y ? fitted_.columns : fitted_.rows) *= 2;
    (cell.x > cell.y ? cell.x : cell.y) /= 2;
  }
  fitted_.cells_per_unit = {1 / std::clamp(cell.x, smallest, largest),
                            1 / std::clamp(cell.y, smallest, largest)};
  fitted_.row_step = fitted_.columns;
  fitted_.last_place = fitted_.columns * fitted_.rows - 1;
  listed_ = fitted_;

  heads_ = room.data();
  std::fill_n(heads_, places_, nullptr);
  return static_cast<std::size_t>(places_);
}

void Tier::insert(Node& node) {
  const Vec2 size = node.box.size() * 1.01f;  // with room for rounding
  reach_ = {std::max(reach_.x, size.x), std::max(reach_.y, size.y)};
  include(node);
  node.next = std::exchange(heads_[listed_.place(node.box.low)], &node);
  const std::uint32_t others = node.next != nullptr ? node.next->list_length : 0;
  node.list_length = others + 1;
  pairs_ += others;
  ++count_;
}

void Tier::settle() {
  if (count_ >= least_to_scatter && pairs_ > 2 * count_) scatter();
}

void Tier::scatter() {
  Node* all = nullptr;
  for (Node*& head : std::span{heads_, static_cast<std::size_t>(fitted_.last_place + 1)}) {
    if (head != nullptr) head->next_kind = std::exchange(all, head);
    head = nullptr;
  }

  // Rows that are the golden ratio of the table apart stay clear of each other for longest. With
  // this remainder, diagonals too reach all of the table.
  const std::int64_t row_step = places_ * 618 / 1000 / 4 * 4 + 2;
  const float cells_per_unit =
      1 / std::clamp(std::max(reach_.x, reach_.y) * hashed_cell_over_reach,
                     node_size_ * smallest_cell, node_size_ * largest_hashed_cell);
  listed_ = {{cells_per_unit, cells_per_unit}, places_, places_, row_step, places_ - 1};
  is_scattered_ = true;

  while (all != nullptr) {
    Node* node = std::exchange(all, all->next_kind);
    while (node != nullptr) push(*std::exchange(node, node->next));
  }
}

void Tier::push(Node& node) {
  Node*& head = heads_[listed_.place(node.box.low)];
  Node*& list = is_scattered_ ? list_of_kind(head, node) : head;
  if (is_scattered_) node.next_kind = list != nullptr ? list->next_kind : nullptr;
  node.next = std::exchange(list, &node);
}

void Tier::link(Node& node) {
  include(node);
  node.rank = --first_rank_;
  push(node);
}

void Tier::unlink(Node& node, Vec2 corner) {
  Node*& head = heads_[listed_.place(corner)];
  Node** link = is_scattered_ ? &list_of_kind(head, node) : &head;
  if (is_scattered_ && *link == &node) {
    if (node.next != nullptr) node.next->next_kind = node.next_kind;
    *link = node.next != nullptr ? node.next : node.next_kind;
    return;
  }
  while (*link != &node) link = &(*link)->next;
  *link = node.next;
}

void Tier::relink(Node& node, Vec2 old_corner) {
  include(node);
  if (is_scattered_ && fitted_.place(old_corner) != fitted_.place(node.box.low)) {
    node.rank = --first_rank_;
  }
  if (listed_.place(old_corner) == listed_.place(node.box.low)) return;
  unlink(node, old_corner);
  push(node);
}

void Tier::for_each_sorted(const Box& corners, const Box& area,
                           FunctionRef<bool(const Node&)> wanted, FunctionRef<void(Node&)> visit,
                           std::span<Ranked> batch) const {
  const auto order_of = [&](const Node& node) {
    const Vec2 corner = listed_corner(node);
    const std::int64_t place =
        fitted_.place(fitted_.cell(corner, Axis::x) - fitted_.cell(corners.low, Axis::x),
                      fitted_.cell(corner, Axis::y) - fitted_.cell(corners.low, Axis::y));
    return static_cast<std::uint64_t>((place << 32) + (std::int64_t{1} << 31) + node.rank);
  };
  constexpr std::uint64_t no_end = std::numeric_limits<std::uint64_t>::max();

  // Each round takes the orders from `start` up to `end`, which comes down when they do not fit.
  for (std::uint64_t start = 0, end = no_end; start != no_end; start = std::exchange(end, no_end)) {
    std::size_t count = 0;
    any_scattered(corners, area, wanted, [&](Node& node) {
      const std::uint64_t order = order_of(node);
      if (order < start || order >= end) return false;
      batch[count++] = {order, &node};
      if (count == batch.size()) {
        count /= 2;
        std::ranges::nth_element(batch, batch.begin() + std::ssize(batch) / 2, {}, &Ranked::order);
        end = std::min(end, std::max(batch[count].order, start + 1));
      }
      return false;
    });
    if (count > 1) std::ranges::sort(batch.first(count), {}, &Ranked::order);

    const Node* last = nullptr;
    for (const auto [order, node] : batch.first(count)) {
      // An earlier visit may have moved it.
      if (order < end && std::exchange(last, node) != node && node->box.overlaps(area))
        visit(*node);
    }
  }
}

}  // namespace kiln::detail::collision
