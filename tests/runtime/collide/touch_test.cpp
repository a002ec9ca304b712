#include <second/world.hpp>

#include <cmath>

#include "scene.hpp"

using namespace scene;
using namespace scene::prefab;
using collide::mask;
using collide::Touch;
using Touches = std::vector<Touch>;

TEST_CASE("a touch goes only where the masks meet") {
  Scene s;
  const Entity a = s.make(Thing{});
  const Entity b = s.make(Thing{{7, 0}});
  s.body(a).accepts = mask(Kind::foe, Kind::wall);
  s.body(a).advertises = mask(Kind::hero);
  s.body(b).advertises = mask(Kind::foe, Kind::blade);
  Touches expected{{a, b, mask(Kind::foe)}};

  SECTION("one way") {}
  SECTION("both ways") {
    s.body(b).accepts = mask(Kind::hero);
    expected.push_back({b, a, mask(Kind::hero)});
  }
  SECTION("`always` needs no accepting") {
    s.body(a).advertises |= mask(collide::Category::always);
    expected.push_back({b, a, mask(collide::Category::always)});
  }
  SECTION("not between levels") {
    s.body(b).levels = mask(Height::body, Height::head);
    expected.clear();
  }
  SECTION("not in sleep") {
    s.world.add<collide::Asleep>(b);
    expected.clear();
  }
  SECTION("not along an edge") {
    s.at(b).x = 8;
    expected.clear();
  }
  SECTION("but along a solid's edge") {
    s.at(b).x = 8;
    s.body(b).solid = 15;
  }
  s.tick();
  CHECK(s.touches == expected);
}

TEST_CASE("a handler gets both components, and skips what has died") {
  Scene s;
  const Entity attacker = s.make(Knight{});
  const Entity first = s.make(Knight{{12, -3}});
  const Entity second = s.make(Knight{{12, 3}});
  s.world.run<collide::schedule::Step>();

  int calls = 0;
  collide::on_touch(s.world, Kind::hero, [&](const Touch&) { ++calls; });
  collide::on_touch(s.world, Kind::blade, [&](const Touch&, Blade&) { ++calls; });
  CHECK(calls == 0);
  collide::on_touch(s.world, Kind::blade, [&](const Touch&, const Health&) { ++calls; });
  CHECK(calls == 2);

  collide::on_touch(s.world, Kind::blade,
                    [&](const Touch& touch, Health& health, const Blade& blade) {
                      health.hp -= blade.damage;
                      s.world.destroy(touch.other);
                    });
  CHECK(s.world.get<Health>(attacker)->hp == 3);
  CHECK(s.world.get<Health>(first)->hp + s.world.get<Health>(second)->hp == 4);
}

TEST_CASE("a hitmap follows changes to its outline") {
  Scene s;
  const Entity arch = s.make(Thing{{100, 0}});
  s.body(arch).advertises = s.body(s.make(Thing{{100, 10}})).accepts = 1;
  s.outline(arch, {{-20, 20}, {0, -20}, {20, 20}, {0, -10}, {-20, 20}});
  s.tick();
  CHECK(s.touches.empty());
  s.world.get<collide::Hitmap>(arch)->outline[3].y = 10;
  s.tick();
  CHECK(s.touches.size() == 1);
  CHECK(s.trouble().count == 0);
}

TEST_CASE("a bad outline is named") {
  const auto problem = [](const kiln::Vector<Vec2, 32>& outline) {
    return std::string{collide::check({.outline = outline}).error().message()};
  };
  CHECK(problem({}) == "a hitmap's outline needs three points that are not in line");
  CHECK(problem({{0, 0}, {1, 1}, {2, 2}}) == problem({}));
  CHECK(problem({{0, 0}, {4, 4}, {4, 0}, {0, 4}}) ==
        "a hitmap's outline crosses itself, on the edges from points 0 and 2");
  CHECK(problem({{0, 0}, {NAN, 1}, {2, 0}}).find("not a number") != std::string::npos);

  Scene s;
  s.outline(s.make(Thing{}), {{0, 0}, {1, 1}});
  s.tick(2);
  CHECK(s.trouble().count == 2);
  CHECK(s.trouble().last.view() == problem({}));
}

TEST_CASE("a second importer has its own capacity, and a full queue is reported") {
  second::World world;
  for (int i = 0; i < 2; ++i) {
    const Entity entity = *world.create();
    world.add<collide::Position>(entity);
    world.add(entity, Body{.half = {1, 1}, .advertises = 1, .accepts = 1});
  }
  world.run<collide::schedule::Step>();
  CHECK(world.events<Touch>().size() == 1);
  CHECK(world.resource<collide::Trouble>().count == 1);
  CHECK(world.resource<collide::Trouble>().last.view().find("Touch is full (1)") !=
        std::string::npos);
}

TEST_CASE("a chain of pins follows in the same tick, and a circle is reported") {
  Scene s;
  const Entity tip = s.make(Thing{});
  const Entity arm = s.make(Thing{});
  const Entity root = s.make(Walker{.velocity = {5, 0}});
  s.world.add(tip, collide::Pin{arm, {0, 2}});
  s.world.add(arm, collide::Pin{root, {1, 0}});
  s.tick();
  CHECK(s.at(tip) == Vec2{6, 2});

  s.world.destroy(root);
  s.tick();
  CHECK(s.at(tip) == Vec2{6, 2});
  CHECK(s.trouble().count == 0);

  s.world.add(arm, collide::Pin{tip, {1, 0}});
  s.tick();
  CHECK(s.at(tip) == Vec2{6, 2});
  CHECK(s.trouble().last.view().starts_with("pins make a circle"));
}

TEST_CASE("a squad shares its leader's target, and the next in line takes over") {
  Scene s;
  const Entity west = s.make(Thing{{-10, 0}});
  const Entity east = s.make(Thing{{110, 0}});
  s.body(west).advertises = s.body(east).advertises = mask(Kind::hero);
  const Entity squad = s.make(Patrol{});
  const auto children = s.world.members<kiln::Children>(squad);
  const std::vector<Entity> line{children.begin(), children.end()};
  const auto target = [&](Entity member) { return s.world.get<collide::Seeker>(member)->target; };

  s.tick();
  CHECK(*s.world.get<collide::Member>(line[2]) == collide::Member{line[0], line[1], 2});
  CHECK(target(line[2]) == west);

  s.world.destroy(line[0]);
  s.tick();
  CHECK(*s.world.get<collide::Squad>(squad) == collide::Squad{line[1], 2});
  CHECK(*s.world.get<collide::Member>(line[1]) == collide::Member{line[1], {}, 0});
  CHECK(target(line[2]) == east);

  *s.world.get<collide::Seeker>(line[1]) = {.wants = 0, .target = west};
  s.tick();
  CHECK(target(line[2]) == west);

  s.world.destroy(line[1]);
  s.world.destroy(line[2]);
  s.tick();
  CHECK_FALSE(s.world.alive(squad));
}

TEST_CASE("the first member who is awake leads, and a squad of sleepers lives on") {
  Scene s;
  const Entity hero = s.make(Thing{});
  s.body(hero).advertises = mask(Kind::hero);
  const Entity squad = s.make(Patrol{});
  const auto children = s.world.members<kiln::Children>(squad);
  const std::vector<Entity> line{children.begin(), children.end()};

  s.world.add<collide::Asleep>(line[0]);
  s.tick();
  CHECK(*s.world.get<collide::Squad>(squad) == collide::Squad{line[1], 2});
  CHECK(*s.world.get<collide::Member>(line[0]) == collide::Member{});
  CHECK(*s.world.get<collide::Member>(line[2]) == collide::Member{line[1], line[1], 1});
  CHECK(s.world.get<collide::Seeker>(line[2])->target == hero);

  for (const Entity member : line) s.world.add<collide::Asleep>(member);
  s.tick();
  REQUIRE(s.world.alive(squad));
  CHECK(*s.world.get<collide::Squad>(squad) == collide::Squad{});

  s.world.remove<collide::Asleep>(line[0]);
  s.tick();
  CHECK(*s.world.get<collide::Squad>(squad) == collide::Squad{line[0], 1});
}
