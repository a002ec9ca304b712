#include "wayfinding.hpp"

#include "common.hpp"

#include <algorithm>
#include <bitset>
#include <compare>
#include <functional>

namespace emberkeep {
namespace {

constexpr float pitch = 4;         // between the places that a search tries
constexpr int range = 63;          // of a search, in steps to each side
constexpr int most_visits = 1000;  // after which it settles for the nearest place so far
constexpr int longest_run = 128;   // in steps
constexpr int straight_cost = 5;
constexpr int diagonal_cost = 7;

bool fits(const Walker& walker, const Box& area) {
  return !solid_in(walker.solids, area.grown(-0.02F), walker.levels);
}

/// A place that a search has reached, in steps from the walker.
struct Lead {
  std::int16_t estimate;   // of the whole way through it
  std::int16_t remaining;  // the part of that which lies ahead
  std::int8_t x, y;
  std::int8_t first_x, first_y;  // the step that the way began with

  /// Every field counts, so that each standard library's heap gives the same order.
  auto operator<=>(const Lead&) const = default;
};

/// A* on a grid that is centred on the walker. It needs no map of the room and never allocates.
class Search {
 public:
  Search(const Walker& walker, const Box& goal) : walker_{walker}, goal_{goal} {}

  Vec2 first_step() {
    add(0, 0, 0, 0, 0);
    Lead nearest = leads_.front();
    for (int visits = 0; count_ > 0 && visits < most_visits && nearest.remaining > 0;) {
      std::ranges::pop_heap(std::span{leads_}.first(count_), std::greater{});
      const Lead lead = leads_[--count_];
      if (visited_[index_of(lead.x, lead.y)]) continue;
      visited_.set(index_of(lead.x, lead.y));
      ++visits;
      if (lead.remaining < nearest.remaining) nearest = lead;
      branch(lead);
    }
    return offset_of(nearest.first_x, nearest.first_y);
  }

 private:
  static constexpr std::size_t side = 2 * range + 1;

  static std::size_t index_of(int x, int y) {
    return static_cast<std::size_t>(y + range) * side + static_cast<std::size_t>(x + range);
  }

  static Vec2 offset_of(int x, int y) {
    return Vec2{static_cast<float>(x), static_cast<float>(y)} * pitch;
  }

  bool is_open(int x, int y) {
    if (std::abs(x) > range || std::abs(y) > range) return false;
    const std::size_t index = index_of(x, y);
    if (!tried_[index]) open_[index] = fits(walker_, walker_.box.moved(offset_of(x, y)));
    tried_.set(index);
    return open_[index];
  }

  /// The cost of reaching the goal if nothing were in the way.
  [[nodiscard]] int least_cost(int x, int y) const {
    const Box box = walker_.box.moved(offset_of(x, y));
    const auto steps = [](float gap) {
      return gap >= 0 ? static_cast<int>(std::fmin(gap / pitch, 1000.0F)) + 1 : 0;
    };
    const int across = steps(std::fmax(goal_.low.x - box.high.x, box.low.x - goal_.high.x));
    const int down = steps(std::fmax(goal_.low.y - box.high.y, box.low.y - goal_.high.y));
    return diagonal_cost * std::min(across, down) + straight_cost * std::abs(across - down);
  }

  void branch(const Lead& from) {
    const bool is_start = from.x == 0 && from.y == 0;
    for (const int down : {-1, 0, 1}) {
      for (const int right : {-1, 0, 1}) {
        const int x = from.x + right;
        const int y = from.y + down;
        if (!is_open(x, y) || visited_[index_of(x, y)]) continue;
        const bool is_diagonal = right != 0 && down != 0;
        if (is_diagonal && !(is_open(x, from.y) && is_open(from.x, y))) continue;
        const int cost = is_diagonal ? diagonal_cost : straight_cost;
        add(x, y, from.estimate - from.remaining + cost, is_start ? right : from.first_x,
            is_start ? down : from.first_y);
      }
    }
  }

  void add(int x, int y, int spent, int first_x, int first_y) {
    if (count_ == leads_.size()) return;
    const int remaining = least_cost(x, y);
    leads_[count_++] = {static_cast<std::int16_t>(spent + remaining),
                        static_cast<std::int16_t>(remaining),
                        static_cast<std::int8_t>(x),
                        static_cast<std::int8_t>(y),
                        static_cast<std::int8_t>(first_x),
                        static_cast<std::int8_t>(first_y)};
    std::ranges::push_heap(std::span{leads_}.first(count_), std::greater{});
  }

  const Walker& walker_;
  Box goal_;
  std::bitset<side * side> tried_, open_, visited_;
  std::array<Lead, 1024> leads_{};  // a heap, with the most promising first
  std::size_t count_ = 0;
};

}  // namespace

bool Walker::has_clear_run(const Box& goal) const {
  const Vec2 step = scaled(goal.centre() - box.centre(), pitch);
  const Vec2 sweep{std::abs(step.x), std::abs(step.y)};
  Box here = box;
  for (int steps = 0; steps < longest_run; ++steps, here = here.moved(step)) {
    if (here.overlaps(goal)) return true;
    const Box swept = Box::around(here.centre() + step / 2, (here.size() + sweep) / 2);
    if (!fits(*this, swept)) return false;
  }
  return false;
}

Vec2 Walker::step_towards(const Box& goal) const {
  if (box.overlaps(goal)) return {};
  if (has_clear_run(goal)) return scaled(goal.centre() - box.centre(), pitch);
  return Search{*this, goal}.first_step();
}

}  // namespace emberkeep
