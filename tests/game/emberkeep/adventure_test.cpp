#include <kiln/save.hpp>

#include "sitting.hpp"

using namespace emberkeep;
using namespace emberkeep::testing;

TEST_CASE_METHOD(Sitting, "the title offers Continue only with a save") {
  REQUIRE(start());
  CHECK(menu().front() == Choice::new_game);
  pick(Choice::new_game);
  CHECK(room() == "camp");
  CHECK(!host().stored());
  leave_for("meadow");

  Sitting later;
  later.start_with(file());
  CHECK(later.screen() == Screen::title);
  REQUIRE(later.menu().front() == Choice::carry_on);
  later.pick(Choice::carry_on);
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
  later.pick(Choice::carry_on);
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
  afresh.pick(Choice::new_game);
  afresh.pick(Choice::replace_save);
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
  later.pick(Choice::carry_on);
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
  later.pick(Choice::new_game);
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
  pick(Choice::try_again);
  CHECK(screen() == Screen::playing);
  CHECK(place() == arrival);
  CHECK(world.get<Health>(hero())->hp == 6);
  CHECK(world.count<Foe>() == foes);
  CHECK(strays() == 0);
}

TEST_CASE_METHOD(Sitting, "the map remembers the rooms that were entered, until a new game") {
  begin();
  step();
  for (const std::string_view name : {"meadow", "camp", "meadow"}) {
    leave_for(name);
    step();
  }
  Sitting later;
  later.start_with(file());
  const auto& visited = later.world.resource<Memory>().visited;
  REQUIRE(visited.size() == 2);
  CHECK(visited[1].view() == "meadow");
  later.pick(Choice::new_game);
  later.pick(Choice::replace_save);
  CHECK(visited.empty());
}

TEST_CASE_METHOD(Sitting, "every room that has a title has its own place on the map") {
  begin();
  std::vector<Box> places;
  for (const kiln::rooms::Room& map : creator->atlas.pack().rooms()) {
    if (map.property("title").empty()) continue;
    CAPTURE(map.name);
    const Vec2 corner{std::stof(std::string{map.property("chart_x")}),
                      std::stof(std::string{map.property("chart_y")})};
    const Box mine = Box{corner, corner + map.bounds.size / 12}.grown(-1);
    CHECK(contains({{}, {view_size.x, 132}}, mine.high));
    for (const Box& other : places) CHECK(!mine.overlaps(other));
    places.push_back(mine);
  }
  CHECK(places.size() == 18);
}
