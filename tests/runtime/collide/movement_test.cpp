#include <cmath>

#include "scene.hpp"

using namespace scene;
using namespace scene::prefab;
using collide::mask;

TEST_CASE("a mover stops flush against a wall at any speed, and slides along it") {
  const float speed = GENERATE(100.0f, 1e4f, 1e11f);
  Scene s;
  const Entity wall = s.make(Wall{{50, 0}, {0.25f, 100}});
  const Entity walker = s.make(Walker{.velocity = {speed, 3}});
  s.tick();
  CHECK(s.at(walker) == Vec2{45.75f, 3});
  CHECK(s.mover(walker).blocked == mask(Side::right));
  CHECK(s.mover(walker).against == wall);

  s.mover(walker).velocity = {-1, 0};
  s.tick();
  CHECK(s.mover(walker).blocked == 0);
  CHECK_FALSE(s.mover(walker).against);
}

TEST_CASE("only solid sides block, as bodies and as tiles") {
  const Vec2 ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};  // into the left, right, top, bottom
  const int side = GENERATE(0, 1, 2, 3);
  const bool as_tile = GENERATE(false, true);
  for (int way = 0; way < 4; ++way) {
    Scene s;
    if (as_tile) {
      s.make_tiles({-8, -8}, *collide::tiles_from_text({std::string(1, "<>^v"[side])}));
    } else {
      s.body(s.make(Thing{{}, {8, 8}})).solid = static_cast<std::uint8_t>(1 << side);
    }
    const Entity walker = s.make(Walker{.at = ways[way] * -20, .velocity = ways[way] * 5});
    s.tick(8);
    CHECK(s.at(walker) == ways[way] * (way == side ? -12 : 20));
  }
}

TEST_CASE("a jump that ends inside a ledge falls back through it") {
  Scene s;
  s.make(Ledge{{0, 0}, {20, 2}});
  const Entity walker = s.make(Walker{.at = {0, -5}, .velocity = {0, 1}});
  s.tick();
  CHECK(s.at(walker) == Vec2{0, -4});
}

TEST_CASE("seams between tiles and tables neither snag nor leak") {
  const float origin = GENERATE(0.0f, 0.1f, -12345.678f);
  const Vec2 half = GENERATE(Vec2{}, Vec2{3.3f, 7.1f});
  Scene s;
  const auto floor = *collide::tiles_from_text({"##########"}, {7.7f, 7.7f});
  s.make_tiles({origin, origin}, floor);
  s.make_tiles({origin + 77, origin}, floor);
  const Entity walker = s.make(Walker{{origin + 7.7f, origin - 20}, half, {0, 30}});
  s.tick();
  s.mover(walker).velocity = {0.7f, 0.3f};
  for (int i = 0; i < 190; ++i) {
    s.tick();
    REQUIRE(s.mover(walker).blocked == mask(Side::bottom));
  }
  CHECK(s.box(walker).high.y == Approx(origin).epsilon(0).margin(0.05));
}

TEST_CASE("levels, ignored categories, sleep and pins let a mover through") {
  Scene s;
  const Entity wall = s.make(Wall{{20, 0}});
  const Entity walker = s.make(Walker{.velocity = {40, 0}});
  SECTION("levels") { s.body(walker).levels = mask(Height::sky); }
  SECTION("categories") { s.mover(walker).ignores = mask(Kind::wall); }
  SECTION("sleep") { s.world.add<collide::Asleep>(wall); }
  SECTION("its own part") { s.world.add(wall, collide::Pin{walker, {20, 0}}); }
  SECTION("no body") { s.world.remove<Body>(walker); }
  SECTION("a tile that its level passes") {
    s.world.destroy(wall);
    s.make_tiles({16, -8}, {.columns = 1, .cells = {0b0001'1111}});
  }
  s.tick();
  CHECK(s.at(walker) == Vec2{40, 0});
}

TEST_CASE("a mover slides round a near corner, no faster than it walks") {
  Scene s;
  s.make_tiles({0, 0}, *collide::tiles_from_text({"#.#"}));
  const Entity near = s.make(Walker{{29, 22}, {8, 4}, {0, -1}});
  const Entity far = s.make(Walker{{31, 22}, {8, 4}, {0, -1}});
  s.mover(near).slide = s.mover(far).slide = 6;
  for (int i = 0; i < 30; ++i) {
    const Vec2 before = s.at(near);
    s.tick();
    REQUIRE(std::abs(s.at(near).x - before.x) <= 1);
    REQUIRE(std::abs(s.at(near).y - before.y) <= 1);
  }
  CHECK(s.at(near).x == 24);
  CHECK(s.at(near).y < 0);
  CHECK(s.at(far) == Vec2{31, 20});
}

TEST_CASE("a solid hitmap blocks by its outline") {
  Scene s;
  SECTION("a cup is entered") {
    s.outline(s.make(Wall{}),
              {{-20, 0}, {-10, 0}, {-10, 30}, {10, 30}, {10, 0}, {20, 0}, {20, 40}, {-20, 40}});
    const Entity walker = s.make(Walker{.at = {0, -50}, .velocity = {0, 500}});
    s.tick();
    s.mover(walker).velocity = {500, 0};
    s.tick();
    CHECK(s.at(walker) == Vec2{6, 26});
  }
  SECTION("a slope is slid along") {
    s.outline(s.make(Wall{}), {{0, 0}, {40, -40}, {40, 0}});
    const Entity walker = s.make(Walker{.at = {0, -14}, .velocity = {1, 0}});
    s.tick(20);
    CHECK(s.at(walker).x == Approx(6).margin(0.01));
    s.mover(walker).slide = 2;
    s.tick(10);
    CHECK(s.at(walker).x == Approx(16).margin(0.05));
    CHECK(s.at(walker).y == Approx(-24).margin(0.05));
  }
}

TEST_CASE("a platform carries a stack of riders in every direction") {
  const Vec2 velocity = GENERATE(Vec2{0.3f, 0}, Vec2{0, -0.3f}, Vec2{-30, 50}, Vec2{30, -50});
  Scene s;
  const Entity rider = s.make(Walker{.at = {0, -14}, .velocity = {0, 0.1f}});
  s.make(Crate{.at = {0, -6}, .velocity = {0, 0.1f}});
  const Entity platform = s.make(Platform{{}, {20, 2}, velocity});
  for (int i = 0; i < 50; ++i) {
    s.tick();
    REQUIRE(s.mover(rider).blocked == mask(Side::bottom));
    REQUIRE(s.squeezes.empty());
  }
  CHECK(s.at(rider).x == Approx(s.at(platform).x).margin(0.01));
  CHECK(s.at(rider).y == Approx(s.at(platform).y - 14).margin(0.01));
}

TEST_CASE("a rider on two platforms is carried once, and a wall scrapes it off unhurt") {
  Scene s;
  s.make(Platform{{-20, 0}, {20, 2}, {1, 0}});
  s.make(Platform{{20, 0}, {20, 2}, {1, 0}});
  s.make(Wall{{18, -8}});
  const Entity rider = s.make(Walker{.at = {0, -6}});
  s.tick(5);
  CHECK(s.at(rider).x == 5);
  s.tick(10);
  CHECK(s.at(rider).x == 10);
  CHECK(s.squeezes.empty());
}

TEST_CASE("a row of solid riders is carried whole, and closes up against a wall") {
  const float way = GENERATE(-1.0f, 1.0f);
  Scene s;
  const Entity platform = s.make(Platform{{}, {200, 2}, {way, 0}});
  std::vector<Entity> row;
  for (const float x : {0.0f, 16.0f, 8.0f, 24.0f}) row.push_back(s.make(Crate{{x * way, -6}}));
  const auto places = [&] {
    std::vector<float> found;
    found.reserve(row.size());
    for (const Entity crate : row) found.push_back(s.at(crate).x * way);
    return found;
  };
  s.tick(10);
  CHECK(places() == std::vector<float>{10, 26, 18, 34});

  s.make(Wall{{932 * way, -8}});
  s.mover(platform).velocity.x = 1000 * way;
  s.tick();
  CHECK(places() == std::vector<float>{900, 916, 908, 924});
  CHECK(s.squeezes.empty());
}

TEST_CASE("a push that is passed on more than 64 deep still leaves nothing inside a solid") {
  Scene s;
  s.make(Platform{.at = {-8, 0}, .velocity = {2, 0}});
  std::vector<Entity> row(80);
  for (std::size_t i = 0; i < row.size(); ++i)
    row[i] = s.make(Crate{{8 * static_cast<float>(i), 0}});
  s.tick();
  CHECK(s.at(row[50]).x == 402);
  for (const Entity crate : row) {
    CHECK((s.mover(crate).squeezed || !collide::solid_in(s.world, s.box(crate), 1, crate)));
  }
}

TEST_CASE("a rising one-way platform catches what falls towards it") {
  Scene s;
  s.body(s.make(Platform{{}, {20, 1}, {0, -100}})).solid = mask(Side::top);
  const Entity faller = s.make(Walker{.at = {0, -50}, .velocity = {0, 100}});
  s.tick();
  CHECK(s.at(faller).y == -105);
}

TEST_CASE("a pusher shoves a row of movers, and the last is squeezed against the wall") {
  Scene s;
  s.make(Wall{{44, 0}});
  const Entity pusher = s.make(Platform{.velocity = {4, 0}});
  const Entity crate = s.make(Crate{.at = {12, 0}});
  const Entity walker = s.make(Walker{.at = {24, 0}});
  s.tick(5);
  CHECK(s.at(pusher).x == 20);
  CHECK(s.at(crate).x == 28);
  CHECK(s.at(walker).x == 36);
  CHECK(s.squeezes.empty());
  s.tick();
  CHECK(s.squeezes == std::vector<collide::Squeezed>{{walker, crate}});
  CHECK(s.mover(walker).squeezed);
  CHECK(s.at(walker).x == 36);
}

TEST_CASE("overlapping solids are pushed apart") {
  Scene s;
  const Entity a = s.make(Crate{.at = {0, 0}});
  SECTION("two movers share the way") {
    const Entity b = s.make(Crate{.at = {6, 1}});
    s.tick();
    CHECK(s.at(a) == Vec2{-1, 0});
    CHECK(s.at(b) == Vec2{7, 1});
  }
  SECTION("a wall does not give") {
    s.make(Wall{{6, 1}});
    s.tick();
    CHECK(s.at(a) == Vec2{-2, 0});
  }
  CHECK(s.squeezes.empty());
}

TEST_CASE("a mover deep in a wall stays there and is reported") {
  Scene s;
  const Entity wall = s.make(Wall{{}, {100, 100}});
  const Entity walker = s.make(Walker{});
  s.tick();
  CHECK(s.at(walker) == Vec2{});
  CHECK(s.squeezes == std::vector<collide::Squeezed>{{walker, wall}});
  CHECK(collide::solid_in(s.world, s.box(walker)) == wall);
  CHECK_FALSE(collide::solid_in(s.world, s.box(walker), mask(Height::head)));
  CHECK_FALSE(collide::solid_in(s.world, s.box(walker), 1, wall));
  CHECK_FALSE(collide::solid_in(s.world, s.box(walker).moved({104, 0})));
}

TEST_CASE("bad numbers are reported and harm nothing else") {
  Scene s;
  const Entity good = s.make(Walker{.velocity = {1, 0}});
  const Entity bad = s.make(Crate{.at = {50, 0}});
  std::string expected = "a body has";
  SECTION("position") { s.at(bad).y = NAN; }
  SECTION("size") { s.body(bad).half.x = -1; }
  SECTION("velocity") {
    s.mover(bad).velocity.x = INFINITY;
    expected = "a mover has";
  }
  SECTION("tiles") {
    s.make_tiles({}, {.columns = 2, .cells = {15, 15, 15}});
    expected = "a tile table needs whole rows";
  }
  s.tick();
  CHECK(s.at(good) == Vec2{1, 0});
  CHECK(s.at(bad).x == 50);
  CHECK(s.trouble().last.view().starts_with(expected));
}

TEST_CASE("bad text for tiles is refused with its place") {
  CHECK(collide::tiles_from_text({"##", "#"}).error().message() ==
        "row 1 has 1 tiles, and row 0 has 2");
  CHECK(collide::tiles_from_text({"##", "#?"}).error().message().starts_with("row 1, column 1:"));
  CHECK(collide::tiles_from_text({std::string(1025, '#')})
            .error()
            .message()
            .starts_with("a tile table holds 1024 tiles, not 1025"));
  CHECK_FALSE(collide::tiles_from_text({""}));
}
