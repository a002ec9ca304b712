#include <scene/system/Blast.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

#include "random_scenes.hpp"

using namespace scene;
using namespace scene::prefab;
using collide::mask;
using collide::Space;

void scene::system::Blast::run() {
  const Space space{*this};
  space.within({}, 10, mask(Kind::foe), [&](Entity foe) { destroy(foe); });
}

namespace {

using Entities = std::vector<Entity>;

Vec2 centre_of(Scene& s, Entity entity) { return s.at(entity) + s.body(entity).offset; }

Entities nearest_of_all(Scene& s, const Entities& all, Vec2 from, float radius,
                        std::uint32_t mask) {
  std::vector<std::pair<float, Entity>> matches;
  for (const Entity entity : all) {
    const Vec2 offset = centre_of(s, entity) - from;
    if ((s.body(entity).advertises & mask) != 0 && dot(offset, offset) <= radius * radius) {
      matches.emplace_back(dot(offset, offset), entity);
    }
  }
  std::ranges::sort(matches);
  Entities found;
  found.reserve(matches.size());
  for (const auto& match : matches) found.push_back(match.second);
  return found;
}

Entities sorted_within(const Space& space, Vec2 from, float radius, std::uint32_t mask) {
  Entities found;
  space.within(from, radius, mask, [&](Entity entity) { found.push_back(entity); });
  std::ranges::sort(found);
  return found;
}

/// How far along the segment it first meets the polygon, or 2.
double time_to(const Outline& polygon, Vec2 from, Vec2 to) {
  if (contains(polygon, from)) return 0;
  double first = 2;
  Vec2 a = polygon.back();
  for (const Vec2 b : polygon) {
    const double before = cross(a, b, from);
    const double after = cross(a, b, to);
    if (before * after < 0 && cross(from, to, a) * cross(from, to, b) <= 0) {
      first = std::min(first, before / (before - after));
    }
    a = b;
  }
  return first;
}

Entity target(Scene& s, Vec2 at, Vec2 half = {4, 4}) {
  const Entity entity = s.make(Thing{at, half});
  s.body(entity).advertises = mask(Kind::foe);
  return entity;
}

bool is_hit(const std::optional<collide::Hit>& hit, Entity entity, Vec2 at, Vec2 normal) {
  return hit && hit->entity == entity && hit->at == at && hit->normal == normal;
}

constexpr std::uint32_t foes = mask(Kind::foe);

}  // namespace

TEST_CASE("within and nearest find the same as looking at every body") {
  std::size_t total = 0;
  for (int seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Dice dice{seed};
    Scene s;
    Entities all = scatter(s, dice, false);
    // A cluster, with many on one spot, and a stray that puts all the others into one cell.
    for (int i = 0; seed % 3 == 0 && i < 200; ++i) {
      all.push_back(target(s, i % 3 == 0 ? Vec2{} : dice.point(0, 0.5f)));
    }
    if (seed % 2 == 0) all.push_back(target(s, {-1e9f, 1e9f}));

    const Space space{s.world};
    for (int query = 0; query < 12; ++query) {
      const auto any_centre = [&] {
        return centre_of(s, all[dice.below(static_cast<std::uint32_t>(all.size()))]);
      };
      const Vec2 from = any_centre() + (dice.one_in(2) ? Vec2{} : dice.point(-50, 50));
      const Vec2 gap = any_centre() - from;
      const float radius = dice.one_in(6) ? INFINITY : std::sqrt(dot(gap, gap));
      const std::uint32_t wanted = 1 + dice.below(7);
      Entities expected = nearest_of_all(s, all, from, radius, wanted);

      Entities nearest(dice.one_in(4) ? 300 : dice.below(6));
      const auto count = static_cast<std::ptrdiff_t>(std::min(nearest.size(), expected.size()));
      nearest.resize(space.nearest(from, radius, wanted, nearest));
      REQUIRE((nearest == Entities{expected.begin(), expected.begin() + count}));

      std::ranges::sort(expected);
      REQUIRE((sorted_within(space, from, radius, wanted) == expected));
      total += expected.size();
    }
  }
  CHECK(total > 10'000);
}

TEST_CASE("a ray finds the same as testing every edge of every body and tile") {
  int hits = 0;
  int misses = 0;
  for (int seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    Dice dice{seed};
    Scene s;
    std::vector<std::pair<Entity, Outline>> shapes;
    for (int i = 0; i < 100; ++i) {
      const Entity entity = target(s, dice.point(-400, 400), dice.point(1, i < 2 ? 120 : 8));
      s.body(entity).offset = dice.point(-3, 3);
      if (dice.one_in(6)) s.outline(entity, dice.star(25));
      if (dice.one_in(4)) {
        s.body(entity).advertises = mask(Kind::hero);
      } else {
        shapes.emplace_back(entity, outline_of(s, entity));
      }
    }
    collide::Tiles tiles{.tile = {20, 12}, .columns = 24};
    for (int cell = 0; cell < 24 * 30; ++cell) tiles.cells.push_back(dice.one_in(25) ? 15 : 0);
    const Entity table = s.make_tiles({-300, -100}, tiles);
    for (std::size_t cell = 0; cell < tiles.cells.size(); ++cell) {
      const std::size_t row = cell / 24;
      const Vec2 low{static_cast<float>(cell % 24) * 20 - 300, static_cast<float>(row) * 12 - 100};
      if (tiles.cells[cell] != 0) shapes.emplace_back(table, corners({low, low + tiles.tile}));
    }

    const Space space{s.world};
    for (int query = 0; query < 50; ++query) {
      CAPTURE(query);
      const Vec2 from = dice.point(-500, 500);
      Vec2 to = dice.point(-500, 500);
      if (dice.one_in(4)) (dice.one_in(2) ? to.x = from.x : to.y = from.y);
      std::pair<double, Entity> first{2, {}};
      for (const auto& [entity, polygon] : shapes) {
        first = std::min(first, {time_to(polygon, from, to), entity});
      }
      const std::optional<collide::Hit> hit = space.raycast(from, to, foes);
      ++(hit ? hits : misses);
      REQUIRE(hit.value_or(collide::Hit{}).entity == first.second);
      if (!hit) continue;
      const Vec2 error = hit->at - (from + (to - from) * static_cast<float>(first.first));
      REQUIRE(dot(error, error) < 1e-4f);
      REQUIRE(dot(hit->normal, hit->normal) == Approx(first.first == 0 ? 0 : 1));
      REQUIRE(dot(hit->normal, to - from) <= 0);
    }
  }
  CHECK(hits > 300);
  CHECK(misses > 100);
}

TEST_CASE("a ray's edge cases") {
  Scene s;
  const Entity box = target(s, {20, 0});
  target(s, {20, 0});
  const Entity slope = target(s, {0, 50});
  s.outline(slope, {{0, 0}, {30, -40}, {30, 0}});
  const Entity floor = s.make_tiles({100, 0}, *collide::tiles_from_text({"##^"}));
  const Space space{s.world};

  CHECK(is_hit(space.raycast({}, {32, 0}, foes), box, {16, 0}, {-1, 0}));
  CHECK(is_hit(space.raycast({}, {16, 0}, foes), box, {16, 0}, {-1, 0}));
  CHECK(is_hit(space.raycast({21, 1}, {90, 0}, foes), box, {21, 1}, {}));
  CHECK(is_hit(space.raycast({21, 1}, {21, 1}, foes), box, {21, 1}, {}));
  CHECK(is_hit(space.raycast({16, 0}, {18, 0}, foes), box, {16, 0}, {-1, 0}));
  CHECK_FALSE(space.raycast({16, 0}, {}, foes));
  CHECK_FALSE(space.raycast({}, {32, 0}, mask(Kind::hero)));
  CHECK_FALSE(space.raycast({}, {NAN, 0}, foes));
  CHECK(is_hit(space.raycast({-1, 30}, {31, 30}, foes), slope, {15, 30}, {-0.8f, -0.6f}));

  // The seam between two tiles neither lets a ray through nor turns its normal.
  CHECK(is_hit(space.raycast({116, -8}, {116, 24}, 0), floor, {116, 0}, {0, -1}));
  CHECK(is_hit(space.raycast({124, -8}, {108, 8}, 0), floor, {116, 0}, {0, -1}));
  CHECK(is_hit(space.raycast({140, -8}, {140, 24}, 0), floor, {140, 0}, {0, -1}));
  CHECK_FALSE(space.raycast({140, 24}, {140, -8}, 0));
}

TEST_CASE("a space skips the sleeping, the hidden, the invalid and other levels") {
  Scene s;
  const Entity seen = target(s, {9, 0});
  const Entity unseen = target(s, {});
  SECTION("asleep") { s.world.add<collide::Asleep>(unseen); }
  SECTION("hidden") { s.world.add<Away>(unseen); }
  SECTION("no number") { s.body(unseen).half.x = NAN; }
  SECTION("bad outline") { s.outline(unseen, {{0, 0}, {1, 1}}); }
  SECTION("level") { s.body(unseen).levels = mask(Height::sky); }
  const std::uint64_t hash = s.world.hash();
  const Space space{s.world, mask(Height::feet)};
  CHECK(sorted_within(space, {}, 9, foes) == Entities{seen});
  CHECK(is_hit(space.raycast({}, {10, 0}, foes), seen, {5, 0}, {-1, 0}));
  CHECK(sorted_within(space, {}, -9, foes).empty());
  CHECK(sorted_within(space, {NAN, 0}, 9, foes).empty());
  CHECK(s.world.hash() == hash);
}

TEST_CASE("a system may destroy what its space finds, and an empty space finds nothing") {
  Scene s;
  for (int i = 0; i < 100; ++i) target(s, {static_cast<float>(i) / 10, 0});
  s.world.run<scene::system::Blast>();
  CHECK(s.world.size() == 0);

  const Space space{s.world};
  Entity out[1];
  CHECK(space.nearest({}, INFINITY, ~0U, out) == 0);
  CHECK(sorted_within(space, {}, INFINITY, ~0U).empty());
  CHECK_FALSE(space.raycast({-1, -1}, {1, 1}, ~0U));
}

TEST_CASE("bodies that the index has no room for are still found") {
  constexpr std::uint32_t count = kiln::detail::collision::SpaceIndex::capacity + 2;
  Scene s{World{{.entities = count}}};
  Entities all(count);
  for (std::uint32_t i = 0; i < count; ++i) all[i] = target(s, {static_cast<float>(i) * 10, 0});
  const Space space{s.world};
  const Vec2 end = s.at(all.back());
  CHECK(sorted_within(space, end, 20, foes) == Entities{all.end() - 3, all.end()});
  Entities nearest(3);
  CHECK(space.nearest(end, INFINITY, foes, nearest) == 3);
  CHECK(nearest == Entities{all.rbegin(), all.rbegin() + 3});
  CHECK(is_hit(space.raycast(end + Vec2{8, 0}, end, foes), all.back(), end + Vec2{4, 0}, {1, 0}));
}
