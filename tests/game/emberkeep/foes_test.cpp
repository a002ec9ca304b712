#include "lawn.hpp"

#include <vector>

using namespace emberkeep;
using namespace emberkeep::testing;

namespace {

struct Duel : Lawn {
  /// One that stands still for as long as a test needs.
  Entity dazed_knight(Vec2 place, Direction facing) {
    const Entity knight = make(prefab::Knight{place, facing});
    world.remove<Knight>(knight);
    return knight;
  }

  void make_hero_safe() { of<Health>(hero).safe_ticks = 1'000'000; }
};

}  // namespace

TEST_CASE_METHOD(Duel, "a knight is six entities, which die together") {
  const std::size_t before = world.size();
  const Entity knight = make(prefab::Knight{{500, 500}});
  CHECK(world.size() == before + 6);
  of<Health>(knight).hp = 0;
  play(1);
  CHECK(shown("knight_dies") == 1);
  play(60);
  CHECK(world.size() == before + world.count<Loot>());
}

TEST_CASE_METHOD(Duel, "a knight left alone stands, walks and searches near its post") {
  const Vec2 post{900, 900};
  const Entity knight = make(prefab::Knight{post});
  int standing = 0;
  int searching = 0;
  float furthest = 0;
  for (int tick = 0; tick < 4'000; ++tick) {
    play(1);
    const Figure& figure = of<Figure>(knight);
    standing += figure.stride == 0 ? 1 : 0;
    searching += figure.gaze != figure.facing ? 1 : 0;
    furthest = std::max(furthest, length(at(knight) - post));
  }
  CHECK(standing > 1'000);
  CHECK(searching > 500);
  CHECK(furthest > 25);
  CHECK(furthest < 70);
}

TEST_CASE_METHOD(Duel, "a knight sees ahead, and neither behind nor through a wall") {
  const bool walled = GENERATE(false, true);
  const Direction facing = GENERATE(Direction::left, Direction::right);
  if (walled) build(128);
  const Entity knight = make(prefab::Knight{start + right * 80, facing});
  play(10);
  CHECK(of<Knight>(knight).seeing == (facing == Direction::left && !walled));
}

TEST_CASE_METHOD(Duel, "a knight sees over a bush, but not past a tree or a locked door") {
  const Vec2 between = start + right * 40;
  const std::size_t kind = GENERATE(0U, 1U, 2U);
  make(std::array<AnyPrefab, 3>{prefab::Bush{between}, prefab::Tree{between},
                                prefab::LockedDoor{between}}[kind]);
  const Entity knight = make(prefab::Knight{start + right * 80, Direction::left});
  play(10);
  CHECK(of<Knight>(knight).seeing == (kind == 0));
}

TEST_CASE_METHOD(Duel, "a knight chases the hero and strikes") {
  make(prefab::Knight{start + right * 80, Direction::left});
  CHECK(play_until(200, [&] { return of<Health>(hero).hp < 6; }));
  CHECK(of<Health>(hero).hp == 4);
}

TEST_CASE_METHOD(Duel, "a knight gives up far from its post, and goes back") {
  const Vec2 post = start + right * 60;
  const Entity knight = make(prefab::Knight{post, Direction::left});
  walk(left, 200);
  CHECK(length(at(knight) - post) > 100);
  walk(left, 200);
  CHECK(length(at(knight) - post) < 20);
}

TEST_CASE_METHOD(Duel, "knights who chase the hero together stay apart") {
  const float spacing = GENERATE(0.0F, 24.0F);
  std::vector<Entity> knights;
  for (const float side : {-1.0F, 0.0F, 1.0F}) {
    knights.push_back(make(prefab::Knight{start + Vec2{70, side * spacing}, Direction::left}));
  }
  of<Health>(hero).safe_ticks = 1'000'000;
  play(20);
  float least = 1'000;
  for (int tick = 0; tick < 400; ++tick) {
    for (const Entity knight : knights) of<Health>(knight).safe_ticks = 2;  // from each other
    play(1);
    for (std::size_t one = 0; one < 3; ++one) {
      least = std::min(least, length(at(knights[one]) - at(knights[(one + 1) % 3])));
    }
  }
  CHECK(least > 12);
  for (const Entity knight : knights) CHECK(length(at(knight) - start) < 45);
}

TEST_CASE_METHOD(Duel, "a knight's sword cuts a bush, but only while it moves") {
  const Entity knight = dazed_knight({300, 300}, Direction::right);
  const Entity bush = make(prefab::Bush{{314, 300}});
  of<Figure>(knight).swing = 1;
  play(of<Figure>(knight).wind_up - 1);
  CHECK(world.alive(bush));
  play(12);
  CHECK(!world.alive(bush));
}

TEST_CASE_METHOD(Duel,
                 "a shield stops a blow from the front, and a blow elsewhere throws it back") {
  const Direction facing =
      GENERATE(Direction::left, Direction::right, Direction::up, Direction::down);
  const bool raised = GENERATE(true, false);
  const Entity knight = dazed_knight(start + right * 20, facing);
  of<Guard>(knight).raised = raised;
  swing(right);
  const bool blocks = raised && facing == Direction::left;
  CHECK(of<Health>(knight).hp == (blocks ? 3 : 2));
  CHECK(shown("spark_flies") == (blocks ? 1 : 0));
  CHECK((at(knight).x > start.x + 30) == !blocks);
}

TEST_CASE_METHOD(Duel, "water stops a slime, and neither a bat nor a spitter's fire") {
  build(128, water);
  const Vec2 far_bank = start + right * 60;
  const int kind = GENERATE(0, 1, 2);
  make(std::array<AnyPrefab, 3>{prefab::Slime{far_bank}, prefab::Bat{far_bank},
                                prefab::Spitter{far_bank}}[static_cast<std::size_t>(kind)]);
  CHECK(play_until(400, [&] { return of<Health>(hero).hp < 6; }) == (kind != 0));
}

TEST_CASE_METHOD(Duel, "a slime leaps at the hero") {
  make(prefab::Slime{start + right * 60});
  CHECK(play_until(400, [&] { return of<Health>(hero).hp == 5; }));
}

TEST_CASE_METHOD(Duel, "a swing reaches about as far in every direction") {
  const Vec2 towards = GENERATE(up, down, left, right);
  const Entity near = make(prefab::Spitter{start + towards * 23});
  const Entity far = make(prefab::Spitter{start + towards * 29});
  swing(towards);
  CHECK(of<Health>(near).hp == 1);
  CHECK(of<Health>(far).hp == 2);
}

TEST_CASE_METHOD(Duel, "a foe follows its row of the table, and keeps its wounds") {
  const Entity spitter = make(prefab::Spitter{start + right * 23});
  swing(right);
  REQUIRE(of<Health>(spitter).hp == 1);
  of<Breed>(spitter).stats = kiln::Row<table::Foes>{"warden"};
  play(1);
  CHECK(of<Health>(spitter).hp == 11);
  CHECK(of<Harmful>(spitter).damage == 2);
}

TEST_CASE_METHOD(Duel, "a sword cuts a shot out of the air") {
  const Entity shot = make(prefab::Shot{start + right * 24, left});
  swing(right);
  CHECK(!world.alive(shot));
  CHECK(of<Health>(hero).hp == 6);
}

TEST_CASE_METHOD(Duel, "wisps share the Warden's target, are replaced, and go out with it") {
  make_hero_safe();
  make(prefab::Warden{start + right * 90});
  play(100);
  CHECK(world.count<Wisp>() == 3);
  world.each<kiln::With<Wisp>>([&](const collide::Seeker& seeker) {
    CHECK(seeker.wants == 0);
    CHECK(seeker.target == hero);
  });
  world.destroy(world.first<Wisp>());
  CHECK(play_until(900, [&] { return world.count<Wisp>() == 3; }));

  of<Health>(world.first<Warden>()).hp = 0;
  play(5);
  CHECK(world.count<Foe>() == 0);
  CHECK(world.count<collide::Squad>() == 0);

  REQUIRE(shown("ember_glows") == 1);
  world.each([&](const Loot&, Position& position) { position.at = at(hero); });
  play(60);
  CHECK(!of<Hero>(hero).has_ember);
  play(60);
  CHECK(of<Hero>(hero).has_ember);
}
