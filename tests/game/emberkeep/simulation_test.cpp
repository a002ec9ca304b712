#include <emberkeep/world.hpp>
#include <kiln/collide.hpp>
#include <kiln/testing/catch.hpp>
#include <kiln/testing/sweep.hpp>

#include "simulation/object_creator.hpp"
#include "simulation/terrain.hpp"

#include <algorithm>
#include <random>
#include <string>
#include <vector>

using namespace emberkeep;
using collide::Body;
using collide::Position;
using kiln::Entity;
using kiln::Vec2;

namespace {

constexpr Vec2 up{0, -1};
constexpr Vec2 down{0, 1};
constexpr Vec2 left{-1, 0};
constexpr Vec2 right{1, 0};
constexpr Vec2 start{104, 104};

void play(World& world, int ticks, Controls controls = {}) {
  world.resource<Controls>() = controls;
  for (int tick = 0; tick < ticks; ++tick) world.run<schedule::Tick>();
  REQUIRE(world.resource<collide::Trouble>().count == 0);
  REQUIRE(world.events<collide::Squeezed>().empty());
}

/// The hero alone on a lawn.
struct Lawn {
  void walk(Vec2 move, int ticks) { play(world, ticks, {.move = move}); }
  void attack(Vec2 towards = {}) { play(world, 1, {.move = towards, .attack = true}); }
  Vec2 at(Entity entity) { return world.get<Position>(entity)->at; }
  Entity sword() { return world.get<Hero>(hero)->sword; }

  std::vector<std::string> drawn() {
    std::vector<std::string> names;
    for (const Picture& picture : world.resource<Frame>().pictures) {
      names.emplace_back(std::string_view{picture.name});
    }
    return names;
  }

  World world;
  Entity hero = *world.create(prefab::Hero{start});
};

}  // namespace

TEST_CASE("the object creator leaks nothing, whichever step fails") {
  const auto report = kiln::testing::sweep<World>(
      "first room", [](World& world) { return fill(world, first_room()); });
  INFO(report);
  CHECK(static_cast<bool>(report));
}

TEST_CASE("a room that does not fit leaves the world as it was") {
  World world{Capacities{.entities = 20}};
  const auto before = world.hash();
  CHECK(!fill(world, first_room()));
  CHECK(world.size() == 0);
  CHECK(world.hash() == before);
}

TEST_CASE_METHOD(Lawn, "the hero's three parts walk, turn and step together") {
  REQUIRE(world.size() == 3);
  walk(left, 8);
  const Hero& parts = *world.get<Hero>(hero);
  for (const Entity part : {hero, parts.body, parts.head}) {
    CHECK(at(part) == start + left * 10);
    CHECK(world.get<Sprite>(part)->row == static_cast<int>(Direction::left));
    CHECK(world.get<Sprite>(part)->column == 2);
  }
  walk({}, 1);
  CHECK(world.get<Sprite>(hero)->column == 0);
  CHECK(parts.facing == Direction::left);
}

TEST_CASE_METHOD(Lawn, "a diagonal keeps the way that the hero was facing") {
  const Vec2 first = GENERATE(up, right);
  walk(first, 1);
  const Direction facing = world.get<Hero>(hero)->facing;
  walk((up + right) * 0.7F, 5);
  CHECK(world.get<Hero>(hero)->facing == facing);
}

TEST_CASE_METHOD(Lawn, "walls and water stop the hero, who slides along them") {
  const Tile obstacle = GENERATE(Tile::wall, Tile::water);
  Room room{};
  for (auto& row : room.terrain.rows) row[8] = obstacle;
  REQUIRE(fill(world, room));
  walk(right, 60);
  CHECK(at(hero).x == 123);  // The box reaches to 128, where the obstacle starts.
  walk({0.5F, 0.5F}, 8);
  CHECK(at(hero) == Vec2{123, start.y + 5});
}

TEST_CASE_METHOD(Lawn, "a trunk stops the hero, and a sword does not fell it") {
  const Entity tree = *world.create(prefab::Tree{start + up * 29});
  walk(up, 60);
  CHECK(at(hero) == start + up * 20);
  attack();
  walk({}, 20);
  CHECK(world.alive(tree));
}

TEST_CASE_METHOD(Lawn, "the hero slips round a corner that they only clip") {
  REQUIRE(world.create(prefab::Tree{start + up * 29 + right * 10}));
  walk(up, 60);
  CHECK(at(hero).x == start.x - 3);
  CHECK(at(hero).y < start.y - 50);
}

TEST_CASE_METHOD(Lawn, "the frame runs from back to front, with crowns over the hero") {
  REQUIRE(world.create(prefab::Tree{start + up * 20}));
  REQUIRE(world.create(prefab::Bush{start + down * 20}));
  REQUIRE(world.create(prefab::Flower{.at = start + down * 40}));
  walk({}, 2);
  CHECK(drawn() ==
        std::vector<std::string>{"flower", "trunk", "feet", "body", "head", "bush", "crown"});
}

TEST_CASE_METHOD(Lawn, "a sword exists only during its swing, which roots the hero") {
  attack();
  const Entity first = sword();
  CHECK(world.size() == 4);
  walk(right, 11);
  CHECK(world.alive(first));
  CHECK(at(hero) == start);
  walk(right, 1);
  CHECK(world.size() == 3);
}

TEST_CASE_METHOD(Lawn, "each attack is a new swing, even on consecutive ticks") {
  attack();
  for (int again = 0; again < 10; ++again) {
    const Entity before = sword();
    attack();
    CHECK(!world.alive(before));
    CHECK(world.alive(sword()));
    CHECK(world.size() == 4);
  }
}

TEST_CASE_METHOD(Lawn, "a swing cuts the bush in front and not the one behind") {
  const Vec2 towards = GENERATE(up, down, left, right);
  const Entity front = *world.create(prefab::Bush{start + towards * 20});
  const Entity behind = *world.create(prefab::Bush{start - towards * 20});
  attack(towards);
  walk({}, 12);
  CHECK(!world.alive(front));
  CHECK(world.alive(behind));
  CHECK(std::ranges::count(drawn(), "leaves") == 1);

  walk(towards, 30);
  CHECK(std::ranges::count(drawn(), "leaves") == 0);
  CHECK(std::ranges::count(drawn(), "stubble") == 1);
  CHECK(kiln::dot(at(hero) - start, towards) > 30);
}

TEST_CASE_METHOD(Lawn, "whatever is harmful cuts a bush") {
  const Entity bush = *world.create(prefab::Bush{{40, 40}});
  const Entity brazier = *world.create(prefab::Brazier{{45, 40}});
  REQUIRE(world.add(brazier, Harmful{}));
  world.get<Body>(brazier)->advertises = collide::mask(Category::harm);
  walk({}, 1);
  CHECK(!world.alive(bush));
}

TEST_CASE_METHOD(Lawn, "a sword hurts whatever has health, once a swing") {
  const Entity brazier = *world.create(prefab::Brazier{start + down * 10});
  REQUIRE(world.add(brazier, Health{.hp = 2}));
  world.get<Body>(brazier)->accepts = collide::mask(Category::harm);
  attack();
  walk({}, 20);
  CHECK(world.get<Health>(brazier)->hp == 1);
  attack();
  walk({}, 20);
  CHECK(drawn() == std::vector<std::string>{"feet", "body", "head"});
}

TEST_CASE_METHOD(Lawn, "flowers sway") {
  const Entity flower = *world.create(prefab::Flower{});
  walk({}, 17);
  CHECK(world.get<Sprite>(flower)->column == 0);
  walk({}, 1);
  CHECK(world.get<Sprite>(flower)->column == 1);
}

TEST_CASE("random play keeps the hero on open ground, and repeats exactly") {
  const auto wander = [](unsigned seed) {
    World world;
    REQUIRE(fill(world, first_room()));
    const auto bushes = world.count<Leafy>();
    std::minstd_rand random{seed};
    const auto axis = [&] { return static_cast<float>(random() % 3) - 1; };
    for (int turn = 0; turn < 500; ++turn) {
      const Vec2 move{axis(), axis()};
      play(world, 1, {.move = move, .attack = turn % 4 == 0});
      play(world, 20, {.move = move});

      const Entity hero = world.first<Hero>();
      const Position place = *world.get<Position>(hero);
      const collide::Box feet = collide::box_of(place, *world.get<Body>(hero));
      const Tile ground = tile_at(world.resource<Terrain>(), static_cast<int>(place.at.x) / 16,
                                  static_cast<int>(place.at.y) / 16);
      REQUIRE((ground == Tile::grass || ground == Tile::path));
      world.each([&](const Position& position, const Body& body) {
        if (body.solid != 0) REQUIRE(!feet.overlaps(collide::box_of(position, body)));
      });
    }
    CHECK(world.count<Leafy>() < bushes);
    CHECK(world.validate());
    return world.hash();
  };
  const auto first = wander(1);
  CHECK(wander(1) == first);
  CHECK(wander(2) != first);
}
