#include "chart.hpp"

#include "simulation/common.hpp"

#include <algorithm>

namespace emberkeep::testing {
namespace {

constexpr float pitch = 4;
constexpr Vec2 feet{5.5F, 4.5F};

int cells_in(float distance) { return static_cast<int>(std::floor(distance / pitch + 0.5F)); }

}  // namespace

Chart::Chart(const World& world, const Box& room)
    : corner_{room.low}, columns_{cells_in(room.size().x) + 1}, rows_{cells_in(room.size().y) + 1} {
  World cleared;
  cleared.restore(Snapshot{world}).value();
  cleared.each<kiln::With<Health>>([&](Entity entity) { cleared.destroy(entity); });
  std::vector<Box> ledges;
  cleared.each([&](const Position& position, const Body& body) {
    if (collide::has(body.advertises, Category::ledge)) ledges.push_back(box_of(position, body));
  });

  for (int cell = 0; cell < columns_ * rows_; ++cell) {
    const Box box = Box::around(place(cell), feet);
    const bool is_ledge =
        std::ranges::any_of(ledges, [&](const Box& one) { return one.overlaps(box); });
    cells_.push_back(solid_in(cleared, box) ? Ground::solid
                     : is_ledge             ? Ground::ledge
                                            : Ground::open);
  }
}

Vec2 Chart::place(int cell) const {
  const int row = cell / columns_;
  return corner_ + Vec2{static_cast<float>(cell % columns_), static_cast<float>(row)} * pitch;
}

Chart::Ground Chart::ground(int column, int row) const {
  if (column < 0 || column >= columns_ || row < 0 || row >= rows_) return Ground::solid;
  const int cell = row * columns_ + column;
  return cells_[static_cast<std::size_t>(cell)];
}

bool Chart::can_step(int cell, int right, int down) const {
  const int column = cell % columns_;
  const int row = cell / columns_;
  const Ground here = ground(column, row);
  const Ground there = ground(column + right, row + down);
  if (there == Ground::solid) return false;
  if (here == Ground::ledge || there == Ground::ledge) return right == 0 && down == 1;
  return here == Ground::solid || (ground(column + right, row) == Ground::open &&
                                   ground(column, row + down) == Ground::open);
}

std::optional<Chart::Route> Chart::route(Vec2 from, kiln::FunctionRef<bool(Vec2)> is_goal) const {
  constexpr std::array<std::array<int, 2>, 8> steps{
      {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
  const int start = cells_in(from.y - corner_.y) * columns_ + cells_in(from.x - corner_.x);

  // Each reached cell remembers the first step on the way to it.
  std::vector<int> first_steps(cells_.size(), -1);
  const auto first_step = [&](int cell) -> int& {
    return first_steps.at(static_cast<std::size_t>(cell));
  };
  std::vector<int> queue{first_step(start) = start};
  for (std::size_t done = 0; done < queue.size(); ++done) {
    const int cell = queue[done];
    if (is_goal(place(cell))) return Route{place(first_step(cell)), place(cell)};
    for (const auto [right, down] : steps) {
      const int next = cell + down * columns_ + right;
      if (!can_step(cell, right, down) || first_step(next) >= 0) continue;
      first_step(next) = cell == start ? next : first_step(cell);
      queue.push_back(next);
    }
  }
  return std::nullopt;
}

}  // namespace emberkeep::testing
