#include "lawn.hpp"

using namespace emberkeep;
using namespace emberkeep::testing;

TEST_CASE_METHOD(Lawn, "the hero's three parts walk, turn and step together") {
  walk(left, 8);
  const Figure& figure = of<Figure>(hero);
  for (const Entity part : {hero, figure.body, figure.head}) {
    CHECK(at(part) == start + left * 8);
    CHECK(of<Sprite>(part).row == static_cast<int>(Direction::left));
    CHECK(of<Sprite>(part).column == 2);
  }
  play(1);
  CHECK(of<Sprite>(hero).column == 0);
  CHECK(figure.facing == Direction::left);
}

TEST_CASE_METHOD(Lawn, "a diagonal keeps the way that the hero was facing") {
  walk(GENERATE(up, right), 1);
  const Direction facing = of<Figure>(hero).facing;
  walk((up + right) * 0.7F, 5);
  CHECK(of<Figure>(hero).facing == facing);
}

TEST_CASE_METHOD(Lawn, "walls and water stop the hero, who pushes and slides along them") {
  build(128, GENERATE(std::uint8_t{0x0F}, water));
  walk(right, 60);
  CHECK(at(hero).x == 123);
  CHECK(of<Figure>(hero).stance == Stance::pushing);
  CHECK(of<Sprite>(hero).column >= 6);
  walk({0.5F, 0.5F}, 8);
  CHECK(at(hero) == Vec2{123, start.y + 4});
}

TEST_CASE_METHOD(Lawn, "the hero slips round a corner that they only clip") {
  make(prefab::Tree{start + up * 29 + right * 10});
  walk(up, 70);
  CHECK(at(hero).x == start.x - 3);
  CHECK(at(hero).y < start.y - 50);
}

TEST_CASE_METHOD(Lawn, "a door frame never catches a hero whose middle is in the doorway") {
  const auto offset = static_cast<float>(GENERATE(range(-16, 17, 4)));
  for (const float side : {-32.0F, 32.0F})
    make(prefab::Gate{start + up * 30 + right * (offset + side)});
  walk(up, 80);
  CHECK(at(hero).y < start.y - 50);
}

TEST_CASE_METHOD(Lawn, "a swing roots the hero, and each attack is a new one") {
  play(1, {.attack = tap});
  walk(right, 8);
  play(1, {.attack = tap});
  walk(right, 11);
  CHECK(at(hero) == start);
  walk(right, 3);
  CHECK(at(hero).x > start.x);
}

TEST_CASE_METHOD(Lawn, "a swing cuts the bush in front and not the one behind") {
  const Vec2 towards = GENERATE(up, down, left, right);
  const Entity front = make(prefab::Bush{start + towards * 20});
  const Entity behind = make(prefab::Bush{start - towards * 22});
  swing(towards);
  CHECK(!world.alive(front));
  CHECK(world.alive(behind));
  CHECK(shown("leaves_fall") == 1);
  CHECK(shown("spark_flies") == 0);

  walk(towards, 35);
  CHECK(shown("leaves_fall") == 0);
  CHECK(shown("stubble") == 1);
  CHECK(kiln::dot(at(hero) - start, towards) > 30);
}

TEST_CASE_METHOD(Lawn, "a swing bounces off a trunk or a wall, but not off water") {
  const int obstacle = GENERATE(0, 1, 2);
  if (obstacle == 0) make(prefab::Tree{start + right * 20});
  if (obstacle > 0) build(112, obstacle == 1 ? std::uint8_t{0x0F} : water);
  swing(right);
  CHECK(shown("spark_flies") == (obstacle < 2 ? 1 : 0));
  CHECK((at(hero).x < start.x) == (obstacle < 2));
}

TEST_CASE_METHOD(Lawn, "some bushes drop a heart, which heals") {
  for (int row = 0; row < 40; ++row) {
    of<Health>(make(prefab::Bush{{200, 20 * static_cast<float>(row)}})).hp = 0;
  }
  play(1);
  CHECK(world.count<Loot>() > 2);
  CHECK(world.count<Loot>() < 20);

  of<Health>(hero).hp = GENERATE(3, 5);
  const int healed = std::min(of<Health>(hero).hp + 2, 6);
  at(hero) = at(world.first<Loot>());
  play(1);
  CHECK(of<Health>(hero).hp == healed);
}

TEST_CASE_METHOD(Lawn, "a blow throws the hero back and leaves them safe for a moment") {
  make(prefab::Shot{start + left * 12, right});
  REQUIRE(play_until(20, [&] { return of<Health>(hero).hp == 5; }));
  play(10);
  CHECK(at(hero).x > start.x + 15);

  make(prefab::Shot{at(hero), {}});
  play(50);
  CHECK(of<Health>(hero).hp == 5);
  play(15);
  CHECK(of<Health>(hero).hp == 4);
}

TEST_CASE_METHOD(Lawn, "a ledge is hopped down and cannot be climbed") {
  make(prefab::Ledge{start + down * 20, {40, 8}});
  walk(down, 14);
  CHECK(of<Figure>(hero).height > 0);
  play(30);
  CHECK(at(hero).y > start.y + 32);
  walk(up, 60);
  CHECK(at(hero).y == start.y + 32);
  CHECK(of<Hero>(hero).hop == 0);
}

TEST_CASE_METHOD(Lawn, "a locked door says so, and takes a key") {
  const Entity door = make(prefab::LockedDoor{start + up * 20});
  walk(up, 30);
  CHECK(world.alive(door));
  CHECK(world.resource<Caption>().text.view() == "This door is locked. It takes a key.");
  make(prefab::Key{at(hero)});
  play(60);
  CHECK(of<Hero>(hero).keys == 1);
  walk(up, 5);
  CHECK(!world.alive(door));
  CHECK(of<Hero>(hero).keys == 0);
  CHECK(world.resource<Caption>().text.empty());
}

TEST_CASE_METHOD(Lawn, "a lever opens its own gate") {
  const Entity gate = make(prefab::Gate{{300, 0}});
  const Entity other = make(prefab::Gate{{400, 0}});
  const Entity lever = make(prefab::Lever{start + right * 16, gate});
  swing(right);
  CHECK(!world.alive(gate));
  CHECK(world.alive(other));
  CHECK(of<Sprite>(lever).column == 1);
}

TEST_CASE_METHOD(Lawn, "a ward opens when the last foe dies") {
  const Entity ward = make(prefab::Ward{{300, 0}});
  const Entity slime = make(prefab::Slime{{300, 300}});
  play(5);
  CHECK(world.alive(ward));
  of<Health>(slime).hp = 0;
  play(1);
  CHECK(!world.alive(ward));
}

TEST_CASE_METHOD(Lawn, "a sign's words show while the hero is by it") {
  make(prefab::Sign{start + up * 15, "Mind the gap"});
  play(1);
  CHECK(world.resource<Caption>().text.view() == "Mind the gap");
  walk(down, 20);
  CHECK(world.resource<Caption>().text.empty());
}
