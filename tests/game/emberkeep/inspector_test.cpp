// Nothing that the inspector can do may end the game or spoil its save.
#include <kiln/save.hpp>

#include "../meddling/meddler.hpp"
#include "sitting.hpp"

#include <tuple>
#include <type_traits>
#include <vector>

using namespace emberkeep;
using namespace emberkeep::testing;

TEST_CASE_METHOD(Sitting, "the game outlives any entity that the inspector destroys") {
  begin();
  jump_to(GENERATE("barracks", "hearth", "vault"));
  place() = bounds().centre();
  step({}, 70);
  const Snapshot whole{world};
  std::vector<Entity> entities;
  world.each([&](Entity entity) { entities.push_back(entity); });
  for (const Entity entity : entities) {
    REQUIRE(world.restore(whole));
    const bool is_vital = entity == hero() || world.has<rooms::Room>(entity);
    world.destroy(entity);
    step({.attack = tap});
    step({}, 20);
    CHECK((screen() == Screen::title) == is_vital);
  }
}

TEST_CASE_METHOD(Sitting, "a hero who loses their Health is no hero, and the title comes back") {
  begin();
  world.remove<Health>(hero());
  CHECK(!is_playable());
  step({}, 2);
  CHECK(screen() == Screen::title);
}

TEST_CASE_METHOD(Sitting, "the game outlives any component that the inspector removes") {
  begin();
  jump_to(GENERATE("barracks", "hearth", "vault"));
  place() = bounds().centre();
  step({}, 50);
  const Snapshot whole{world};
  const auto strip = [&]<class Component>(std::type_identity<Component>) {
    for (const bool from_hero : {false, true}) {
      REQUIRE(world.restore(whole));
      const Entity first = hero();
      world.each<kiln::With<Component>>([&](Entity entity) {
        if ((entity == first) == from_hero) world.remove<Component>(entity);
      });
      const bool has_hero = hero() == first;
      step({.attack = tap});
      step({}, 20);
      CHECK((screen() == Screen::title) == !has_hero);
      CHECK(world.validate());
    }
  };
  [&]<class... Components>(std::type_identity<std::tuple<Components...>>) {
    (strip(std::type_identity<Components>{}), ...);
  }(std::type_identity<
      std::tuple<Position, Body, collide::Mover, collide::Seeker, collide::Squad, Breed, Creature,
                 Figure, Guard, Harmful, Health, Recoil, Remains, Sprite, Words>>{});
}

TEST_CASE_METHOD(Sitting, "the game outlives any prefab that the inspector spawns") {
  begin();
  const Snapshot plain{world};
  const auto meet = [&](auto prefab) {
    REQUIRE(world.restore(plain));
    if constexpr (requires { prefab.at; }) prefab.at = place() + Vec2{0, -12};
    if constexpr (requires { prefab.half; }) prefab.half = {8, 4};
    REQUIRE(world.create(prefab));
    step(walking({0, -1}), 40);
    step({.attack = tap});
    step({}, 40);
    CHECK(world.validate());
  };
  [&]<class... Prefabs>(const std::variant<Prefabs...>&) { (meet(Prefabs{}), ...); }(AnyPrefab{});
}

TEST_CASE_METHOD(Sitting, "a spawned knight goes when its room does") {
  begin();
  leave_for("meadow");
  const Entity knight = world.create(prefab::Knight{place() + Vec2{200, 0}}).value();
  if (GENERATE(false, true)) REQUIRE(world.add<rooms::Off>(knight));
  step({}, 5);
  REQUIRE(world.alive(knight));
  SECTION("by an exit") { leave_for("camp"); }
  SECTION("by a defeat") {
    world.get<Health>(hero())->hp = 0;
    step({}, 80);
    pick(Choice::try_again);
  }
  CHECK(!world.alive(knight));
}

TEST_CASE_METHOD(Sitting, "a knight that is spawned on the title screen is in no new game") {
  REQUIRE(start());
  REQUIRE(world.create(prefab::Knight{}));
  pick(Choice::new_game);
  CHECK(world.count<Knight>() == 0);
}

TEST_CASE_METHOD(Sitting, "a stray that owns the hero or the room does not take them with it") {
  begin();
  const Entity vital = GENERATE(false, true) ? hero() : world.resource<Whereabouts>().room;
  REQUIRE(world.link<kiln::Children>(world.create().value(), vital));
  world.get<Health>(hero())->hp = 0;
  step({}, 80);
  pick(Choice::try_again);
  CHECK(screen() == Screen::playing);
  CHECK(room() == "camp");
}

TEST_CASE_METHOD(Sitting, "a second hero gives way to the first") {
  begin();
  const Entity first = hero();
  REQUIRE(world.create(prefab::Hero{}));
  step();
  CHECK(world.count<Hero>() == 1);
  CHECK(hero() == first);
}

TEST_CASE_METHOD(Sitting,
                 "Continue gives back a whole hero, with the keys and hearts they earned") {
  begin();
  const std::size_t swords = world.count<Sword>();
  jump_to("vault");
  place() = bounds().centre();
  world.each([&](const Loot&, Position& position) { position.at = place(); });
  step({}, 60);

  SECTION("after losing parts") {
    world.remove<collide::Mover>(hero());
    world.destroy(world.first<Sword>());
    REQUIRE(world.add<Foe>(hero()));
  }
  SECTION("after being replaced") {
    const Vec2 at = place();
    world.destroy(hero());
    REQUIRE(world.create(prefab::Hero{at}));
  }
  leave_for("hall");

  Sitting later;
  later.start_with(file());
  later.pick(Choice::carry_on);
  CHECK(later.world.has<collide::Mover>(later.hero()));
  CHECK(!later.world.has<Foe>(later.hero()));
  CHECK(later.world.count<Sword>() == swords);
  CHECK(later.world.get<Hero>(later.hero())->keys == 1);
  CHECK(later.world.get<Health>(later.hero())->max_hp == 8);
}

TEST_CASE_METHOD(Sitting, "an exit that is made into a ward and opens is there the next time") {
  begin();
  REQUIRE(world.add<Ward>(world.first<Exit>()));
  step();
  REQUIRE(world.count<Exit>() == 0);
  jump_to("camp");
  CHECK(world.count<Exit>() == 1);
}

TEST_CASE_METHOD(Sitting, "a game that loses its hero in a passage keeps the save from before") {
  begin();
  leave_for("meadow");
  const Bytes before = file();
  REQUIRE(rooms::put(world, world.resource<Whereabouts>().room, hero()));
  leave_for("camp");
  step();
  CHECK(file() == before);
  pick(Choice::carry_on);
  CHECK(room() == "meadow");
}

TEST_CASE_METHOD(Sitting, "Continue outlives the saved hero's destruction behind the title") {
  begin();
  leave_for("meadow");
  Sitting later;
  later.start_with(file());
  later.world.destroy(later.hero());
  later.step();
  later.pick(Choice::carry_on);
  CHECK(later.room() == "meadow");
}

TEST_CASE_METHOD(Sitting, "the game outlives numbers that play never gives") {
  begin();
  jump_to("barracks");
  place() = bounds().centre();
  for (int tick = 0; tick < 300; ++tick) {
    const int odd = std::array{-14, -1'000, 1'000'000}[static_cast<std::size_t>(tick % 3)];
    world.each([&](Knight& knight) { knight.timer = tick % 2 == 0 ? 1'000 : odd; });
    world.each([&](Figure& figure) {
      figure.wind_up = odd;
      figure.swing = 1;
    });
    step();
  }
  step({.pause = tap});
  world.resource<Story>().choice = -1'000;
  step();
  CHECK(chosen() == Choice::resume);
}

TEST_CASE_METHOD(Sitting, "whatever a bot does in any room, its save continues with a whole hero") {
  const auto seed = static_cast<std::uint64_t>(GENERATE(range(0, 5)));
  begin();
  const Snapshot fresh{world};
  meddling::Meddler meddler{timeline(), seed};
  const auto meddle = [&](int ticks) {
    for (int tick = 0; tick < ticks && screen() == Screen::playing; ++tick) {
      if (tick % 8 == 0) meddler.meddle();
      step(tick % 30 == 0 ? Controls{.attack = tap} : Controls{});
    }
  };

  int saves = 0;
  Bytes last;
  for (const kiln::rooms::Room& map : creator->atlas.pack().rooms()) {
    if (map.property("title").empty()) continue;
    CAPTURE(seed, map.name);
    REQUIRE(world.restore(fresh));
    jump_to(map.name);
    const Exit exit = *world.get<Exit>(world.first<Exit>());
    place() = bounds().centre();
    meddle(60);
    if (screen() != Screen::playing || !is_playable()) continue;
    if (depart(world, *creator, exit, place())) meddle(120);
    if (!host().stored() || std::exchange(last, file()) == file()) continue;

    ++saves;
    Sitting later;
    later.start_with(last);
    later.pick(Choice::carry_on);
    REQUIRE(later.screen() == Screen::playing);
    CHECK(contains(later.bounds(), later.place()));
    CHECK(!solid_in(later.world, later.feet()));
    CHECK(later.world.members<kiln::Children>(later.hero()).size() == 3);
    CHECK(later.world.get<Health>(later.hero())->hp > 0);
    CHECK(later.world.count<Exit>() > 0);
  }
  CHECK(saves >= 4);
}

TEST_CASE_METHOD(Sitting, "Continue finds a place for a hero who was saved outside the room") {
  begin();
  leave_for("meadow");
  world.resource<Whereabouts>().arrival = {30'000, -1};
  Bytes odd;
  REQUIRE(kiln::save(world, odd));
  Sitting later;
  later.start_with(odd);
  later.pick(Choice::carry_on);
  CHECK(contains(later.bounds(), later.place()));
  CHECK(!solid_in(later.world, later.feet()));
}
