#include "../core/support/allocations.hpp"
#include "support.hpp"

#include <kiln/collide.hpp>
#include <kiln/rooms_testing.hpp>

#include <cmath>
#include <vector>

using namespace tests::dungeon;
using kiln::Entity;
using kiln::Vec2;
using support::Dungeon;
using support::failure;

namespace {

constexpr std::size_t cellar_entities = 18;  // itself, 3 walls, 10 objects and 4 children
constexpr int yard_entities = 4;             // itself, the well's wall, a bat and its wing

void check_links(const Dungeon& game, Entity room) {
  CHECK(game.get<Link>(room, 1).to == game.object(room, 2));
  for (const auto& [from, to] : {std::pair{5U, 7U}, std::pair{7U, 5U}}) {
    const Entity glow = *game.world.members<kiln::Children>(game.object(room, from)).begin();
    CHECK(game.get<Link>(room, from).to == game.object(room, to));
    CHECK(game.get<Link>(glow).to == game.object(room, to));
    CHECK(game.world.find_all<&Link::to>(game.object(room, to)).size() == 2);
  }
}

template <class... Filters>
int visited(const World& world) {
  int count = 0;
  world.each<Filters...>([&](Entity) { ++count; });
  return count;
}

}  // namespace

TEST_CASE_METHOD(Dungeon, "objects get their arguments, their places and their links") {
  const Entity room = atlas.spawn(world, "cellar", {.origin = Vec2{100, -10}}).value();
  CHECK(world.size() == cellar_entities);
  CHECK(get<rooms::Room>(room).name == "cellar");
  CHECK(get<rooms::Room>(room).pending == 0);
  CHECK(get<collide::Position>(room, 2).at == Vec2{124, 14});
  CHECK(get<Health>(room, 3).hp == 5);
  CHECK(get<Health>(room, 4).hp == 3);
  CHECK(get<Cell>(room, 8) == Cell{121, 20.5});
  CHECK(get<Exit>(room, 10).to == rooms::Place{"yard", "well"});
  check_links(*this, room);

  const Loot& loot = get<Loot>(room, 9);
  CHECK(loot.best == Stack{Item::key, 7});
  CHECK(loot.rest == kiln::Vector<Stack, 3>{{Item::key, 1}});
  CHECK(loot.odds == std::array<std::int16_t, 3>{-300, 0, 0});
  CHECK(std::string{loot.label.c_str()} == "old");
  CHECK(loot.weight == 2.5F);
  CHECK(loot.locked);
  CHECK(world.validate());
}

TEST_CASE_METHOD(Dungeon, "a place that a whole number cannot hold is clamped") {
  CHECK(get<Cell>(*atlas.spawn(world, "cellar", {.origin = Vec2{1e30F, 0}}), 8).x == 127);
  CHECK(get<Cell>(*atlas.spawn(world, "cellar", {.origin = Vec2{-500, 0}}), 8).x == -128);
}

TEST_CASE_METHOD(Dungeon, "a room lies where its world puts it") {
  const Entity room = atlas.spawn(world, "yard").value();
  CHECK(get<rooms::Room>(room).origin == Vec2{64, 16});
  CHECK(get<collide::Position>(room, 1).at == Vec2{72, 24});
}

TEST_CASE_METHOD(Dungeon, "tiles' shapes are solid where they are drawn") {
  REQUIRE(atlas.spawn(world, "cellar", {.origin = Vec2{100, 0}}));
  const auto wall_at = [&](float x, float y) {
    return collide::solid_in(world, collide::Box::around({100 + x, y}, {1, 1}));
  };
  CHECK(world.has<collide::Tiles>(wall_at(56, 8)));
  CHECK(world.has<rooms::Wall>(wall_at(8, 44)));
  CHECK_FALSE(wall_at(8, 36));
  CHECK(world.has<collide::Hitmap>(wall_at(19, 44)));
  CHECK_FALSE(wall_at(29, 35));
}

TEST_CASE_METHOD(Dungeon, "a skipped object is left out, and links to it are null") {
  const std::uint32_t portal = GENERATE(5U, 7U);
  const auto is_taken = [&](std::uint32_t id) { return id == 2 || id == portal; };
  const Entity room = atlas.spawn(world, "cellar", {.skip = is_taken}).value();
  CHECK(world.size() == cellar_entities - 3);
  CHECK(get<Link>(room, 1).to == Entity{});
  CHECK(get<Link>(room, 12 - portal).to == Entity{});
}

TEST_CASE_METHOD(Dungeon, "a spawn that fails says where, and leaves nothing") {
  world = World{{.Loot = 0}};
  const std::uint64_t before = world.hash();
  CHECK(failure(atlas.spawn(world, "cellar")) == "room cellar, object 9: pool Loot is full (0)");
  CHECK(failure(atlas.spawn(world, "attic")) == "the pack has no room 'attic'");
  CHECK(failure(atlas.spawn(world, "yard", {.origin = Vec2{NAN, 0}})) ==
        "room yard: its origin is not finite");
  CHECK(failure(atlas.resume(world, {})) == "only a loaded room can be resumed");
  CHECK(world.hash() == before);

  world = World{{.Tiles = 0}};
  CHECK(failure(atlas.spawn(world, "cellar")) == "room cellar: pool collide::Tiles is full (0)");
}

TEST_CASE_METHOD(Dungeon, "a budget spares high priority and walls, and never parts a cycle") {
  const Entity room = atlas.spawn(world, "cellar", {.budget = 0}).value();
  CHECK(world.count<rooms::Wall>() == 3);
  CHECK(world.count<rooms::Object>() == 1);
  CHECK(object(room, 8));

  std::vector<std::size_t> shares;
  for (bool done = false; !done;) {
    const std::size_t before = world.count<rooms::Object>();
    done = atlas.resume(world, room, {.budget = 1}).value();
    shares.push_back(world.count<rooms::Object>() - before);
    CHECK(get<rooms::Room>(room).pending == 10 - world.count<rooms::Object>());
    CHECK(static_cast<bool>(object(room, 5)) == static_cast<bool>(object(room, 7)));
  }
  std::ranges::sort(shares);
  CHECK(shares == std::vector<std::size_t>{1, 1, 1, 1, 1, 1, 1, 2});
  CHECK(atlas.resume(world, room).value());
  CHECK(world.size() == cellar_entities);
  check_links(*this, room);
}

TEST_CASE_METHOD(Dungeon, "a link to what died before its turn is null") {
  const Entity room = atlas.spawn(world, "cellar", {.budget = 0}).value();
  while (!object(room, 2)) REQUIRE(atlas.resume(world, room, {.budget = 1}));
  world.destroy(object(room, 2));
  REQUIRE(atlas.resume(world, room));
  CHECK(get<Link>(room, 1).to == Entity{});
}

TEST_CASE_METHOD(Dungeon, "two copies of a room that resume in turn each keep their own links") {
  const Entity rooms[] = {atlas.spawn(world, "cellar", {.budget = 0}).value(),
                          atlas.spawn(world, "cellar", {.budget = 0}).value()};
  for (int step = 0; step < 8; ++step) {
    for (const Entity room : rooms) REQUIRE(atlas.resume(world, room, {.budget = 1}));
  }
  for (const Entity room : rooms) check_links(*this, room);
}

TEST_CASE_METHOD(Dungeon, "a link finds its target by what the world holds now") {
  const Entity room = atlas.spawn(world, "cellar", {.budget = 0}).value();
  while (!object(room, 2)) REQUIRE(atlas.resume(world, room, {.budget = 1}));
  const Entity gate = object(room, 2);
  world.add<Ghost>(gate);
  const Snapshot before{world};

  world.unlink<rooms::list::Contents>(gate);
  REQUIRE(atlas.resume(world, room));
  CHECK(get<Link>(room, 1).to == Entity{});

  REQUIRE(world.restore(before));
  REQUIRE(rooms::put(world, room, world.clone(gate).value()));
  REQUIRE(atlas.resume(world, room));
  CHECK(get<Link>(room, 1).to == gate);
}

TEST_CASE_METHOD(Dungeon, "a system streams a room in, through compaction, with no allocation") {
  world.resource<Stage>().atlas = &atlas;
  world.compact_between_systems(true);
  const std::size_t before = support::allocations();
  for (int tick = 0; tick < 8; ++tick) world.run<schedule::Tick>();
  world.run<tests::dungeon::system::Dim>();
  CHECK(support::allocations() == before);
  CHECK(world.size() == cellar_entities);
  check_links(*this, world.resource<Stage>().room);
  CHECK(world.resource<collide::Trouble>().count == 0);
}

TEST_CASE_METHOD(Dungeon, "unloading removes exactly the room's entities") {
  const Entity stranger = world.create(prefab::Bat{}).value();
  const Entity other = atlas.spawn(world, "cellar").value();
  const Entity room = atlas.spawn(world, "cellar").value();
  const Entity drop = world.create(prefab::Bat{}).value();
  const Entity tamed = object(room, 3);
  REQUIRE(rooms::put(world, room, drop));
  world.unlink<rooms::list::Contents>(tamed);

  world.destroy(room);
  CHECK(world.size() == cellar_entities + 4);
  CHECK(world.alive(stranger));
  CHECK(world.alive(tamed));
  CHECK_FALSE(world.alive(drop));
  check_links(*this, other);
  CHECK_FALSE(rooms::put(world, room, stranger));
}

TEST_CASE_METHOD(Dungeon, "a room that is off is unseen by every system, and keeps its state") {
  const Entity room = atlas.spawn(world, "cellar").value();
  const std::uint64_t before = world.hash();
  rooms::switch_off(world, room);
  CHECK(world.count<rooms::Off>() == cellar_entities);
  CHECK_FALSE(collide::solid_in(world, {{0, 0}, {64, 48}}));

  // It flies through the two bats, which overlap, and through the wall.
  const Entity visitor = world.create(prefab::Bat{.at = {36, 8}}).value();
  REQUIRE(world.add(visitor, collide::Seeker{.wants = 1}).has_value());
  for (int tick = 0; tick < 40; ++tick) {
    world.run<collide::schedule::Step>();
    world.run<tests::dungeon::system::Heal>();
  }
  CHECK(get<collide::Position>(visitor).at == Vec2{76, 8});
  CHECK_FALSE(get<collide::Seeker>(visitor).target);
  CHECK(world.events<collide::Touch>().empty());
  world.destroy(visitor);

  rooms::switch_on(world, room);
  CHECK(world.hash() == before);
  for (int tick = 0; tick < 40; ++tick) world.run<collide::schedule::Step>();
  CHECK(get<collide::Position>(room, 3).at.x == Approx(44).margin(0.01));
  CHECK_FALSE(world.events<collide::Touch>().empty());
}

TEST_CASE_METHOD(Dungeon, "what enters a room is switched as the room is") {
  const Entity off = atlas.spawn(world, "cellar", {.budget = 0}).value();
  rooms::switch_off(world, off);
  REQUIRE(atlas.resume(world, off));
  CHECK(visited(world) == 0);

  const Entity on = atlas.spawn(world, "yard").value();
  const Entity bat = object(off, 3);
  REQUIRE(rooms::put(world, on, bat));
  CHECK(visited(world) == yard_entities + 2);
  REQUIRE(rooms::put(world, off, bat));
  CHECK(visited(world) == yard_entities);
}

TEST_CASE_METHOD(Dungeon, "a new pack respawns the rooms that changed, and only those") {
  const Entity cellar = atlas.spawn(world, "cellar", {.origin = Vec2{10, 10}}).value();
  const Entity yard = atlas.spawn(world, "yard").value();
  const Entity bat = object(yard, 1);
  const Entity drop = world.create().value();
  REQUIRE(rooms::put(world, cellar, drop));
  rooms::switch_off(world, cellar);

  const auto is_taken = [](std::string_view room, std::uint32_t id) {
    return room == "cellar" && id == 21;
  };
  REQUIRE(atlas.replace(support::pack_of(dungeon::edited), world, is_taken));
  CHECK(atlas.room("cellar")->property("title", "none") == "none");
  CHECK(get<collide::Position>(cellar, 3).at == Vec2{11, 12});
  CHECK(get<Loot>(cellar, 20).label == "nameless");
  CHECK(world.members<rooms::list::Contents>(cellar).size() == 3);
  CHECK(world.alive(drop));
  CHECK(world.alive(bat));
  CHECK(visited(world) == yard_entities);
}

TEST_CASE_METHOD(Dungeon, "a new pack that does not fit changes nothing") {
  world = World{{.Loot = 1}};
  const Entity room = atlas.spawn(world, "cellar").value();
  const std::uint64_t before = world.hash();
  CHECK(failure(atlas.replace(support::pack_of(dungeon::edited), world)) ==
        "room cellar, object 21: pool Loot is full (1)");
  CHECK(failure(atlas.replace({}, world)) == "the pack has no room 'cellar'");
  CHECK(world.hash() == before);
  CHECK(atlas.room("cellar")->property("title") == "The cellar");
  check_links(*this, room);
}

TEST_CASE_METHOD(Dungeon, "a half-spawned room is not resumed from another map") {
  const Entity room = atlas.spawn(world, "cellar", {.budget = 6}).value();
  rooms::Atlas edited = rooms::Atlas::open<World>(dungeon::edited).value();
  CHECK(failure(edited.resume(world, room)) ==
        "room cellar: its map has changed since it began to spawn");
}

TEST_CASE_METHOD(Dungeon, "a room's sweep samples its steps") {
  const kiln::testing::Report few = rooms::sweep<World>(atlas, "yard", 1);
  const kiln::testing::Report all = rooms::sweep<World>(atlas, "yard", 8);
  CHECK(few);
  CHECK(all.trials > few.trials);
  CHECK_FALSE(rooms::sweep<World>(atlas, "attic"));
}

TEST_CASE("a hiding flag hides its holders from each query that does not name it") {
  World world{{.entities = 5000}};
  std::vector<Entity> all;
  all.reserve(5000);
  while (const auto made = world.create(prefab::Thing{})) all.push_back(*made);
  for (const std::size_t index : {0U, 70U, 4999U}) world.add<Ghost>(all[index]);
  for (const std::size_t index : {0U, 1U, 70U, 71U}) REQUIRE(world.add<Loot>(all[index]));
  world.add<rooms::Off>(all[70]);

  CHECK(visited(world) == 4997);
  CHECK(visited<kiln::Without<Ghost>>(world) == 4997);
  CHECK(visited<kiln::With<Ghost>>(world) == 2);
  CHECK(visited<kiln::With<Ghost, rooms::Off>>(world) == 1);
  int both = 0;
  world.each([&](const collide::Position&, const Ghost*) { ++both; });
  CHECK(both == 4999);

  CHECK(world.count<collide::Position>() == 4997);
  CHECK(world.count<Loot>() == 2);
  CHECK(world.count<Ghost>() == 2);
  CHECK(world.first<Loot>() == all[1]);
  CHECK(world.first<Ghost>() == all[0]);
  const auto holders = world.holders<Loot>();
  CHECK(std::vector<Entity>{holders.begin(), holders.end()} == std::vector{all[1], all[71]});
  CHECK(world.has<Loot>(all[0]));
  CHECK(world.size() == 5000);

  // What is hidden in a loop is not visited afterwards, in a list of slots or in a full block.
  int seen = 0;
  world.each([&](Entity entity) {
    ++seen;
    if (entity == all[1]) world.add<Ghost>(all[2]);
    if (entity == all[200]) world.add<Ghost>(all[201]);
  });
  CHECK(seen == 4995);

  // A slot does not pass the flag on.
  world.destroy(all[0]);
  CHECK_FALSE(world.has<Ghost>(world.create(prefab::Thing{}).value()));
  REQUIRE(world.compact());
  CHECK(visited(world) == 4996);
}
