// Piles, lines and strays, which change how the grid is kept and must change nothing else.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "random_scenes.hpp"

using namespace scene;
using namespace scene::prefab;

namespace {

enum class Arrangement : std::uint8_t { field, fallen_body, two_towns, diagonal, corridor, pile };

/// 240 bodies of every kind. The solid ones begin clear of each other.
struct Crowd : Scene {
  Crowd(Arrangement arrangement, int seed) : dice{seed} {
    for (int i = 0; i < 240; ++i) add(i, place(arrangement, i), arrangement == Arrangement::pile);
    if (arrangement == Arrangement::fallen_body) {
      make(Crate{{0, 1e9f}});
      make(Walker{{0, 1e9f}});
    }
  }

  static Vec2 place(Arrangement arrangement, int i) {
    const auto lattice = [&](int columns) {
      const int row = i / columns;
      return Vec2{static_cast<float>(i % columns), static_cast<float>(row)} * 13;
    };
    switch (arrangement) {
      case Arrangement::two_towns: return lattice(40) + Vec2{i % 40 < 20 ? 0 : 1e5f, 0};
      case Arrangement::diagonal: return Vec2{13, 13} * static_cast<float>(i);
      case Arrangement::corridor: return lattice(120);
      default: return lattice(40);
    }
  }

  void add(int i, Vec2 at, bool piles_up) {
    // Equal sizes make the ties that show the order of a search.
    const Vec2 half = dice.one_in(3) ? dice.point(4, 6) : Vec2{5, 5};
    const Entity entity = i % 2 == 0        ? make(Walker{piles_up ? dice.point(0, 20) : at, half})
                          : dice.one_in(10) ? make(Wall{at, half})
                          : dice.one_in(10) ? make(Ledge{at, half})
                                            : make(Crate{at, half});
    if (i % 40 == 0) body(entity).half = {40, 30};
    body(entity).advertises = 1 + dice.below(3);
    body(entity).accepts = dice.below(4);
    if (dice.one_in(8)) body(entity).levels = 3;
    if (i % 2 == 0 && dice.one_in(4)) mover(entity).ignores = 2;
    if (i % 4 == 0) world.add(entity, collide::Seeker{.wants = 1 + dice.below(3)});
  }

  /// Covers every position, `against` and target, and the events in their order.
  std::uint64_t digest_of_ticks(int ticks) {
    std::uint64_t digest = 0;
    for (int i = 0; i < ticks; ++i) {
      world.each([&](Mover& mover) {
        const auto speed = [&] { return static_cast<float>(dice.below(13)) - 6; };
        if (dice.one_in(3)) mover.velocity = {speed(), speed()};
      });
      tick();
      const auto mix = [&](std::uint64_t value) { digest = (digest ^ value) * 0x100'0000'01B3; };
      const auto number = [](Entity entity) { return kiln::detail::Handle::slot(entity); };
      world.each([&](const collide::Position& position, const Mover& mover) {
        mix(std::bit_cast<std::uint64_t>(position.at));
        mix(number(mover.against));
        mix(mover.blocked);
      });
      world.each([&](const collide::Seeker& seeker) { mix(number(seeker.target)); });
      for (const auto& [self, other, categories] : touches) mix(number(self) << 16 | number(other));
      for (const auto& [who, by] : squeezes) mix(number(who) << 16 | number(by));
    }
    return digest;
  }

  Dice dice;
};

std::vector<Entity> pour(Scene& s, Dice& dice, int count, float spread) {
  std::vector<Entity> all(static_cast<std::size_t>(count));
  for (Entity& entity : all) entity = s.make(Crate{dice.point(0, spread), dice.point(3, 5)});
  return all;
}

bool is_inside_something(Scene& s, Entity entity) {
  return static_cast<bool>(collide::solid_in(s.world, s.box(entity), 1, entity));
}

}  // namespace

TEST_CASE("touches, their order, targets and movement are those that replays were recorded with") {
  // The released module gave these. It kept plain lists of cells, however long they grew.
  constexpr std::array<std::uint64_t, 6> recorded{0x6405'97E4'BCF2'C3E1, 0x86AF'F898'DEB9'464B,
                                                  0x7753'42D6'47C6'5832, 0x0684'CE64'751D'A0AB,
                                                  0x5007'E66A'080C'DAD7, 0x6CF3'C27B'14B0'718C};
  for (std::size_t i = 0; i < recorded.size(); ++i) {
    CAPTURE(i);
    Crowd crowd{static_cast<Arrangement>(i), 1};
    CHECK(crowd.digest_of_ticks(12) == recorded[i]);
    CHECK(crowd.trouble().count == 0);
  }
}

TEST_CASE("a pile of one size reports each pair once, in the order of the bodies") {
  constexpr int count = 1100;  // more partners than are sorted at a time
  Scene s{World{{.entities = count}}};
  std::vector<Entity> all(count);
  for (Entity& entity : all) s.body(entity = s.make(Thing{})).advertises = 1;
  std::vector<collide::Touch> expected;
  for (const std::size_t listener : {0U, 1U}) {
    s.body(all[listener]).accepts = 1;
    for (std::size_t other = listener + 1; other < all.size(); ++other) {
      expected.push_back({all[listener], all[other], 1});
      if (other == 1) expected.push_back({all[other], all[listener], 1});
    }
  }
  s.tick();
  CHECK((s.touches == expected));
}

TEST_CASE("a heap of solid movers comes apart in one tick, and stays near") {
  Scene s;
  Dice dice{1};
  const std::vector<Entity> all = pour(s, dice, 200, GENERATE(0.0f, 2.0f));
  s.tick();
  CHECK(s.squeezes.empty());
  for (const Entity entity : all) {
    REQUIRE_FALSE(is_inside_something(s, entity));
    REQUIRE(Box::around({}, {90, 90}).overlaps(s.box(entity)));
  }
}

TEST_CASE("a wide heap comes apart too") {
  Scene s;
  Dice dice{2};
  const std::vector<Entity> all = pour(s, dice, 150, 40);
  s.tick(20);
  CHECK(std::ranges::count_if(all, [&](Entity e) { return is_inside_something(s, e); }) == 0);
}

TEST_CASE("a heap spreads along a corridor and never through its walls") {
  Scene s;
  Dice dice{3};
  s.make(Wall{{0, -30}, {1000, 1}});
  s.make(Wall{{0, 4}, {1000, 1}});  // they begin sunk in this floor
  s.make(Wall{{-20, 0}, {1, 100}});
  const std::vector<Entity> all = pour(s, dice, 100, 1);
  s.tick();
  CHECK(s.squeezes.empty());
  for (const Entity entity : all) {
    REQUIRE_FALSE(is_inside_something(s, entity));
    REQUIRE(Box{{-19, -29}, {1000, 3}}.overlaps(s.box(entity)));
  }
}

TEST_CASE("those of a heap that have no room are squeezed, until there is some") {
  Scene s;
  Dice dice{4};
  const Entity cell = s.make_tiles({-24, -24}, *collide::tiles_from_text({"###", "#.#", "###"}));
  const std::vector<Entity> all = pour(s, dice, 50, 1);
  s.tick(3);
  CHECK(s.squeezes.size() >= 46);
  for (const Entity entity : all) REQUIRE(Box::around({}, {8, 8}).overlaps(s.box(entity)));

  s.world.destroy(cell);
  s.tick(10);
  CHECK(s.squeezes.empty());
  for (const Entity entity : all) REQUIRE_FALSE(is_inside_something(s, entity));
}
