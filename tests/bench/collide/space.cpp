// 5,000 radius queries among 5,000 bodies, against a grid that is written for just this scene.
#include <cmath>
#include <numeric>
#include <string>

#include "measure.hpp"

namespace bench {
namespace {

using kiln::Entity;
using kiln::Vec2;

constexpr int body_count = 5000;
constexpr float world_side = 2263;  // one body for every 32 by 32 units

/// It knows the world's bounds and the radius, reads packed arrays, sorts by counting into memory
/// that it keeps, and scans each row of cells as one run.
class HandGrid {
 public:
  struct Item {
    Vec2 at;
    std::uint32_t categories;
    Entity entity;
  };

  explicit HandGrid(float cell)
      : cells_per_unit_{1 / cell},
        side_{static_cast<std::size_t>(world_side / cell) + 1},
        starts_(side_ * side_ + 1),
        cells_(body_count),
        sorted_(body_count) {}

  void build(const std::vector<Item>& items) {
    std::ranges::fill(starts_, 0U);
    for (std::size_t i = 0; i < items.size(); ++i) {
      cells_[i] = static_cast<std::uint32_t>(line(items[i].at.y) * side_ + line(items[i].at.x));
      ++starts_[cells_[i]];
    }
    std::inclusive_scan(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t i = 0; i < items.size(); ++i) sorted_[--starts_[cells_[i]]] = items[i];
  }

  template <class Visit>
  void within(Vec2 centre, float radius, std::uint32_t mask, Visit visit) const {
    const std::size_t left = line(centre.x - radius);
    const std::size_t right = line(centre.x + radius);
    const std::size_t bottom = line(centre.y + radius);
    for (std::size_t row = line(centre.y - radius); row <= bottom; ++row) {
      const std::uint32_t end = starts_[row * side_ + right + 1];
      for (std::uint32_t i = starts_[row * side_ + left]; i < end; ++i) {
        const Item& item = sorted_[i];
        const Vec2 offset = item.at - centre;
        if (dot(offset, offset) <= radius * radius && (item.categories & mask) != 0)
          visit(item.entity);
      }
    }
  }

 private:
  [[nodiscard]] std::size_t line(float at) const {
    return static_cast<std::size_t>(
        std::clamp(static_cast<int>(at * cells_per_unit_), 0, static_cast<int>(side_) - 1));
  }

  float cells_per_unit_;
  std::size_t side_;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> cells_;
  std::vector<Item> sorted_;
};

}  // namespace

void space_queries() {
  swarm::World world{{.entities = body_count}};
  Dice dice;
  std::vector<HandGrid::Item> items;
  for (int i = 0; i < body_count; ++i) {
    const Vec2 at = dice.point(0, world_side);
    items.push_back({at, 1, world.create(swarm::prefab::Bee{.at = at, .half = {5, 5}}).value()});
  }

  std::puts(
      "\n| 5,000 queries, index included | `Space`, ms | A hand-written grid, ms | Ratio "
      "|\n|---|---|---|---|");
  for (const float radius : {16.0f, 32.0f, 64.0f, 128.0f}) {
    const auto sum_of_finds = [&](const auto& index) {
      std::size_t sum = 0;
      for (const HandGrid::Item& item : items) {
        index.within(item.at, radius, 1, [&](Entity found) { sum += std::hash<Entity>{}(found); });
      }
      return sum;
    };
    std::size_t ours = 0;
    std::size_t theirs = 0;
    HandGrid grids[] = {HandGrid{radius / 2}, HandGrid{radius}, HandGrid{radius * 2}};
    const auto best_grid = [&] {
      double best = INFINITY;
      for (HandGrid& grid : grids) {
        best = std::min(best, milliseconds_of([&] {
                          grid.build(items);
                          theirs = sum_of_finds(grid);
                        }));
      }
      return best;
    };
    const std::string name = "radius " + std::to_string(static_cast<int>(radius));
    compare(
        name.c_str(),
        [&] { return milliseconds_of([&] { ours = sum_of_finds(collide::Space{world}); }); },
        best_grid, 31);
    require(ours == theirs, "Space and the grid found different bodies");
  }
}

}  // namespace bench
