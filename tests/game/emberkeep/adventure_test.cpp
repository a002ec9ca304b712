#include <kiln/save.hpp>
#include <kiln/sdl/replay.hpp>

#include "playing.hpp"

#include <tuple>
#include <type_traits>
#include <vector>

using namespace emberkeep;
using namespace emberkeep::testing;

namespace {

using Bytes = std::vector<std::byte>;

struct Sitting : Playing {
  void choose_line(int line) {
    for (; line > 0; --line) {
      step(walking({0, 1}));
      step();
    }
    step({.attack = tap});
  }

  void leave_for(std::string_view name) {
    Exit way;
    Vec2 middle;
    world.each([&](const Exit& exit, const Position& position) {
      if (exit.to.room.view() == name) std::tie(way, middle) = std::tie(exit, position.at);
    });
    REQUIRE(depart(world, *creator, way, middle));
    finish_passage();
  }

  void start_with(const Bytes& file) {
    REQUIRE(kiln::sdl::Recorder::start(*this, "Emberkeep", {.origin = {.stored = file}}));
  }

  [[nodiscard]] Bytes file() const {
    const auto stored = host().stored();
    REQUIRE(stored);
    return {stored->begin(), stored->end()};
  }
};

}  // namespace

TEST_CASE_METHOD(Sitting, "the title offers Continue only with a save") {
  REQUIRE(start());
  CHECK(menu().front() == Choice::new_game);
  choose_line(0);
  CHECK(room() == "camp");
  CHECK(!host().stored());
  leave_for("meadow");

  Sitting later;
  later.start_with(file());
  CHECK(later.screen() == Screen::title);
  REQUIRE(later.menu().front() == Choice::carry_on);
  later.choose_line(0);
  CHECK(later.room() == "meadow");
  CHECK(later.place() == place());
  CHECK(later.strays() == 0);
}

TEST_CASE_METHOD(Sitting, "what was taken or opened stays so, after a return and after Continue") {
  begin();
  jump_to("vault");
  REQUIRE(world.count<Lever>() == 1);
  const Entity lever = world.first<Lever>();
  place() = world.get<Position>(lever)->at + Vec2{0, 14};
  step({.move = {0, -1}, .attack = tap});
  step({}, 30);
  world.each([&](const Loot&, Position& position) { position.at = place(); });
  step({}, 60);
  leave_for("hall");

  Sitting later;
  later.start_with(file());
  later.choose_line(0);
  for (Sitting* game : {static_cast<Sitting*>(this), &later}) {
    game->leave_for("vault");
    const World& again = game->world;
    CHECK(again.count<Loot>() == 0);
    CHECK(!again.get<Lever>(again.first<Lever>())->gate);
    CHECK(again.get<Sprite>(again.first<Lever>())->column == 1);
    CHECK(again.get<Hero>(game->hero())->keys == 1);
    CHECK(again.get<Health>(game->hero())->max_hp == 8);
  }

  Sitting afresh;
  afresh.start_with(file());
  afresh.choose_line(1);
  CHECK(afresh.world.get<Hero>(afresh.hero())->keys == 0);
  afresh.jump_to("vault");
  CHECK(afresh.world.count<Loot>() >= 2);
}

TEST_CASE_METHOD(Sitting,
                 "Continue finds the hero's place though the room has moved in the world") {
  begin();
  leave_for("meadow");
  auto& whereabouts = world.resource<Whereabouts>();
  whereabouts.arrival.x += 4096;
  world.get<rooms::Room>(whereabouts.room)->origin.x += 4096;
  Bytes older;
  REQUIRE(kiln::save(world, older));

  Sitting later;
  later.start_with(older);
  later.choose_line(0);
  CHECK(length(later.place() - place()) < 0.01F);
}

TEST_CASE_METHOD(Sitting, "a bad save gives a message, and a new game can still begin") {
  begin();
  leave_for("meadow");
  Bytes bad = file();
  SECTION("cut short") { bad.resize(bad.size() / 2); }
  SECTION("damaged") { bad[bad.size() / 2] ^= std::byte{1}; }
  SECTION("with no hero") {
    world.destroy(hero());
    REQUIRE(kiln::save(world, bad));
  }

  Sitting later;
  later.start_with(bad);
  REQUIRE(later.trouble);
  CHECK(later.trouble->message().starts_with("The saved game is kept"));
  CHECK(later.menu().front() == Choice::new_game);
  later.choose_line(0);
  CHECK(later.room() == "camp");
  CHECK(later.strays() == 0);
}

TEST_CASE_METHOD(Sitting, "a pause stops the world") {
  begin();
  const Vec2 before = place();
  step(GENERATE(Controls{.pause = tap}, Controls{.start = tap}));
  step(walking({1, 0}), 20);
  CHECK(screen() == Screen::paused);
  CHECK(place() == before);
  step({.pause = tap});
  step(walking({1, 0}));
  CHECK(place().x > before.x);
}

TEST_CASE_METHOD(Sitting, "after a defeat the hero tries the room again, healed") {
  begin();
  leave_for("meadow");
  const Vec2 arrival = place();
  const std::size_t foes = world.count<Foe>();
  world.destroy(world.first<Foe>());
  step(walking({1, 0}), 10);
  world.get<Health>(hero())->hp = 0;
  step({.attack = tap}, 30);
  CHECK(screen() == Screen::lost);

  step({}, 60);
  choose_line(0);
  CHECK(screen() == Screen::playing);
  CHECK(place() == arrival);
  CHECK(world.get<Health>(hero())->hp == 6);
  CHECK(world.count<Foe>() == foes);
  CHECK(strays() == 0);
}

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
