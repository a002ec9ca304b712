// Seeded random scenes, checked against slow and simple versions of the same rules.
#include <kiln/jobs.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "random_scenes.hpp"

using namespace scene;
using namespace scene::prefab;

namespace {

/// Splits nothing: either two edges cross, or one polygon is inside the other.
bool polygons_overlap(const Outline& p, const Outline& q) {
  Vec2 a = p.back();
  for (const Vec2 b : p) {
    Vec2 c = q.back();
    for (const Vec2 d : q) {
      if (cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0) return true;
      c = d;
    }
    a = b;
  }
  return contains(p, q[0]) || contains(q, p[0]);
}

/// A closed room of tiles, walls, ledges and polygons, with every kind of mover.
struct Room : Scene {
  explicit Room(int seed) : dice{seed} {
    corner = dice.point(-3000, 3000);
    collide::Tiles tiles{.columns = 16};
    for (int cell = 0; cell < 256; ++cell) {
      const int row = cell / 16;
      const int column = cell % 16;
      const bool is_wall = row % 15 == 0 || column % 15 == 0 || dice.one_in(14);
      tiles.cells.push_back(is_wall ? 15 : dice.one_in(20) ? 4 : 0);
      const Vec2 low = corner + Vec2{static_cast<float>(column), static_cast<float>(row)} * 16;
      if (is_wall) wall_tiles.push_back({low, low + Vec2{16, 16}});
    }
    make_tiles(corner, tiles);
    for (int i = 0; i < 40; ++i) things.push_back(add_thing(i));
  }

  Entity add_thing(int number) {
    const Vec2 at = corner + dice.point(40, 216);
    const Vec2 half = dice.point(1, 7);
    if (number < 3) return make(Platform{at, half * 2});
    if (number < 5) return make(Ledge{at, half * 2});
    const Entity entity = number < 9    ? make(Wall{at, half})
                          : number < 22 ? make(Crate{at, half})
                                        : make(Walker{at, half});
    if (number < 7) outline(entity, dice.star(20));
    if (number >= 9 && dice.one_in(3)) mover(entity).slide = 4;
    if (number >= 9 && dice.one_in(4)) mover(entity).ignores = 2;
    body(entity).advertises = number >= 9 && dice.one_in(3) ? 3 : 1;
    body(entity).accepts = 1;
    return entity;
  }

  void steer() {
    world.each([&](const collide::Position& position, Mover& mover) {
      if (dice.one_in(4)) mover.velocity = dice.point(-1, 1) * (dice.one_in(8) ? 1000.0f : 4.0f);
      if (dice.one_in(8)) (dice.one_in(2) ? mover.velocity.x : mover.velocity.y) = 0;
      const Box bounds{corner + Vec2{40, 40}, corner + Vec2{216, 216}};
      const Vec2 next = position.at + mover.velocity;
      if (mover.unstoppable && !bounds.overlaps({next, next})) mover.velocity = {};
    });
  }

  bool is_inside_a_solid(Entity entity) {
    const Box inner = box(entity).grown(-0.01f);
    const auto reaches = [&](Entity other) {
      return other != entity && body(other).solid == 15 &&
             (body(other).advertises & mover(entity).ignores) == 0 &&
             polygons_overlap(corners(inner), outline_of(*this, other));
    };
    return std::ranges::any_of(wall_tiles, [&](const Box& tile) { return tile.overlaps(inner); }) ||
           std::ranges::any_of(things, reaches);
  }

  Dice dice;
  Vec2 corner;
  std::vector<Box> wall_tiles;
  std::vector<Entity> things;
};

}  // namespace

TEST_CASE("the grid finds the same touches as testing all pairs") {
  std::size_t total = 0;
  for (int seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Dice dice{seed};
    Scene s;
    const bool with_hitmaps = seed % 8 == 0;
    const std::vector<Entity> all = scatter(s, dice, with_hitmaps);
    s.tick();

    std::vector<std::tuple<Entity, Entity, std::uint32_t>> expected, found;
    for (const Entity a : all) {
      for (const Entity b : all) {
        const std::uint32_t categories = s.body(a).accepts & s.body(b).advertises;
        if (a == b || categories == 0 || (s.body(a).levels & s.body(b).levels) == 0) continue;
        const Box p = s.box(a);
        const Box q = s.box(b);
        if (with_hitmaps ? polygons_overlap(outline_of(s, a), outline_of(s, b))
                         : p.low.x < q.high.x && q.low.x < p.high.x && p.low.y < q.high.y &&
                               q.low.y < p.high.y) {
          expected.emplace_back(a, b, categories);
        }
      }
    }
    for (const auto& touch : s.touches)
      found.emplace_back(touch.self, touch.other, touch.categories);
    std::ranges::sort(expected);
    std::ranges::sort(found);
    REQUIRE(s.trouble().count == 0);
    REQUIRE((found == expected));
    total += found.size();
  }
  CHECK(total > 10'000);
}

TEST_CASE("a seeker finds the same target as looking at every body") {
  int targets = 0;
  for (int seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Dice dice{seed};
    Scene s;
    const std::vector<Entity> all = scatter(s, dice, false);
    for (const Entity entity : all) {
      s.world.add(entity, collide::Seeker{.wants = 1 + dice.below(7),
                                          .range = dice.one_in(2) ? INFINITY : dice.between(0, 200),
                                          .levels = static_cast<std::uint8_t>(dice.below(16))});
    }
    s.tick();

    for (const Entity entity : all) {
      const auto& seeker = *s.world.get<collide::Seeker>(entity);
      std::vector<std::pair<float, Entity>> matches;
      for (const Entity other : all) {
        const Vec2 offset = s.box(other).centre() - s.at(entity);
        if (other != entity && (s.body(other).advertises & seeker.wants) != 0 &&
            (s.body(other).levels & seeker.levels) != 0 &&
            dot(offset, offset) <= seeker.range * seeker.range) {
          matches.emplace_back(dot(offset, offset), other);
        }
      }
      REQUIRE(seeker.target == (matches.empty() ? Entity{} : std::ranges::min(matches).second));
      targets += matches.empty() ? 0 : 1;
    }
  }
  CHECK(targets > 1000);
}

TEST_CASE("a mover stays in the room, and never ends inside a solid unless reported squeezed") {
  int squeezed = 0;
  int free = 0;
  for (int seed = 0; seed < 40; ++seed) {
    Room room{seed};
    const Box inside{room.corner + Vec2{16, 16}, room.corner + Vec2{240, 240}};
    for (int tick = 0; tick < 60; ++tick) {
      room.steer();
      room.tick();
      for (const Entity entity : room.things) {
        if (!room.world.has<Mover>(entity) || room.mover(entity).unstoppable) continue;
        const bool reported = std::ranges::count(room.squeezes, entity, &collide::Squeezed::who);
        ++(reported ? squeezed : free);
        if (inside.overlaps(room.box(entity)) && (reported || !room.is_inside_a_solid(entity))) {
          continue;
        }
        FAIL("seed " << seed << ", tick " << tick << ": " << room.world.dump(entity));
      }
    }
  }
  CHECK(squeezed > 0);
  CHECK(free > squeezed * 10);
}

TEST_CASE("threads change nothing, nor does a compacted tick that was rolled back") {
  kiln::JobRunner jobs{3};
  for (int seed = 0; seed < 5; ++seed) {
    CAPTURE(seed);
    Room alone{seed};
    Room shared{seed};
    Snapshot snapshot{shared.world};
    for (int tick = 0; tick < 30; ++tick) {
      alone.steer();
      alone.world.run<collide::schedule::Step>();

      shared.steer();
      snapshot.capture(shared.world);
      shared.world.compact_between_systems(true);
      shared.tick();
      shared.world.compact_between_systems(false);
      REQUIRE(shared.world.restore(snapshot));
      shared.world.run<collide::schedule::Step>(jobs);

      REQUIRE(shared.world.hash() == alone.world.hash());
      alone.take_events();
      shared.take_events();
    }
  }
}

TEST_CASE("compaction between the systems leaves the same touches") {
  const auto touches_of = [](bool compacts) {
    Dice dice{1};
    Scene s;
    std::vector<Entity> all = scatter(s, dice, true);
    for (std::size_t i = 0; i < all.size(); i += 2) s.world.add(all[i], Mover{dice.point(-1, 1)});
    std::span holder{all};
    s.world.compact_between_systems(compacts, holder);
    s.tick(3);
    const auto number = [&](Entity entity) { return std::ranges::find(all, entity) - all.begin(); };
    std::vector<std::pair<std::ptrdiff_t, std::ptrdiff_t>> pairs;
    pairs.reserve(s.touches.size());
    for (const auto& touch : s.touches) pairs.emplace_back(number(touch.self), number(touch.other));
    std::ranges::sort(pairs);
    return pairs;
  };
  CHECK_FALSE(touches_of(false).empty());
  CHECK((touches_of(true) == touches_of(false)));
}
