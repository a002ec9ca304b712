#include <kiln/testing/sweep.hpp>

#include "chart.hpp"
#include "playing.hpp"

#include <map>
#include <set>
#include <vector>

using namespace emberkeep;
using namespace emberkeep::testing;

namespace {

struct Doorway {
  std::string room;
  Exit exit;
  Box box;

  /// Against the exit, `along` of the way from its middle to one end.
  [[nodiscard]] Vec2 threshold(float along = 0) const {
    if (exit.way == Way::pit) return box.centre();
    const Vec2 in = toward(exit.heading);
    const Vec2 across{std::abs(in.y), std::abs(in.x)};
    return box.centre() - in * (std::abs(dot(box.size(), in)) / 2 + 5) +
           across * along * (dot(box.size(), across) / 2 - 5);
  }

  [[nodiscard]] Controls step_in() const { return walking(toward(exit.heading)); }
};

struct Tour : Playing {
  Tour() {
    begin();
    for (const kiln::rooms::Room& map : creator->atlas.pack().rooms()) {
      jump_to(map.name);
      world.each([&](const Exit& exit, const Position& position, const Body& body) {
        doorways.push_back({map.name, exit, box_of(position, body)});
      });
    }
  }

  void stand_at(const Doorway& doorway, float along = 0) {
    jump_to(doorway.room);
    place() = doorway.threshold(along);
    world.get<Health>(hero())->hp = 6;
  }

  void enter(const Doorway& doorway) {
    for (int tick = 0; tick < 3 && !world.resource<Passage>().old_room; ++tick)
      step(doorway.step_in());
    REQUIRE(world.resource<Passage>().old_room);
  }

  std::vector<Doorway> doorways;
};

}  // namespace

TEST_CASE_METHOD(Tour, "the world has twelve rooms of several sizes, and every kind of exit") {
  std::set<std::string> rooms;
  std::set<std::pair<float, float>> sizes;
  std::set<std::pair<Way, Direction>> kinds;
  for (const auto& [name, exit, box] : doorways) {
    rooms.insert(name);
    sizes.emplace(creator->atlas.room(name)->bounds.size.x,
                  creator->atlas.room(name)->bounds.size.y);
    kinds.emplace(exit.way, exit.heading);
  }
  CHECK(rooms.size() >= 12);
  CHECK(sizes.size() >= 10);
  CHECK(kinds.size() == 9);  // four edges, two doors, two stairs and a pit
}

TEST_CASE_METHOD(Tour,
                 "each exit pauses play, moves the view smoothly, and leaves the hero clear") {
  for (const Doorway& doorway : doorways) {
    for (const float along : {-1.0F, 0.0F, 1.0F}) {
      CAPTURE(doorway.room, doorway.exit, along);
      stand_at(doorway, along);
      const Box old_room = bounds();
      enter(doorway);
      const Box new_room = bounds();
      const int age = world.resource<Whereabouts>().age;
      const int sprite_age = world.get<Sprite>(hero())->age;

      int ticks = 0;
      for (Vec2 view = view_corner(world, creator->atlas); world.resource<Passage>().old_room;
           ++ticks) {
        REQUIRE(world.count<rooms::Room>() == 2);
        step(doorway.step_in());
        REQUIRE(!world.has<rooms::Wall>(solid_in(world, feet().grown(-0.01F))));
        const Vec2 before = std::exchange(view, view_corner(world, creator->atlas));
        if (darkness(world.resource<Passage>()) < 1) REQUIRE(length(view - before) < 16);
        for (const Vec2 corner : {Vec2{}, {view_size.x, 0}, {0, view_size.y}, view_size}) {
          REQUIRE((contains(old_room, view + corner) || contains(new_room, view + corner)));
        }
      }
      CHECK(world.resource<Whereabouts>().age == age);
      CHECK(world.get<Sprite>(hero())->age == sprite_age + ticks);
      CHECK(room() == doorway.exit.to.room.view());
      CHECK(world.count<rooms::Room>() == 1);
      CHECK(strays() == 0);
      CHECK(!solid_in(world, feet()));
      CHECK(contains(new_room, place()));
      CHECK(world.get<Figure>(hero())->height == 0);
    }
  }
}

TEST_CASE_METHOD(Tour, "walls and exits seal every room, and each arrival leads to every exit") {
  for (const Doorway& doorway : doorways) {
    CAPTURE(doorway.room, doorway.exit);
    stand_at(doorway);
    enter(doorway);
    finish_passage();
    world.each<kiln::With<Remains>>([&](Entity barrier) { world.destroy(barrier); });
    const Chart chart{world, bounds()};
    const Box inside = bounds().grown(-2);
    CHECK(!chart.route(place(), [&](Vec2 point) { return !contains(inside, point); }));
    for (const Doorway& onward : doorways) {
      if (onward.room != room()) continue;
      CAPTURE(onward.exit);
      CHECK(
          chart.route(place(), [&](Vec2 point) { return contains(onward.box.grown(10), point); }));
    }
  }
}

TEST_CASE_METHOD(Tour, "a hero who would arrive in a solid arrives beside it") {
  const Doorway& doorway = doorways.front();
  stand_at(doorway);
  enter(doorway);
  finish_passage();
  const Vec2 usual = place();

  REQUIRE(world.create(prefab::Rock{usual}));
  stand_at(doorway);
  enter(doorway);
  finish_passage();
  CHECK(!solid_in(world, feet()));
  CHECK(length(place() - usual) > 8);
  CHECK(length(place() - usual) < 24);
}

TEST_CASE_METHOD(Tour, "if the next room does not fit, the hero stays, and goes once it does") {
  for (const Doorway& doorway : doorways) {
    CAPTURE(doorway.room, doorway.exit);
    stand_at(doorway);
    std::vector<Entity> ballast;
    while (world.size() + 3 < Capacities{}.entities) ballast.push_back(*world.create());
    const std::uint64_t before = world.hash();
    CHECK(!depart(world, *creator, doorway.exit, doorway.box.centre()));
    CHECK(world.hash() == before);

    step(doorway.step_in(), 5);
    CHECK(room() == doorway.room);
    CHECK(contains(bounds(), place()));
    CHECK(trouble.has_value());

    for (const Entity entity : ballast) world.destroy(entity);
    enter(doorway);
    finish_passage();
    CHECK(strays() == 0);
    CHECK(!trouble.has_value());
  }
}

TEST_CASE_METHOD(Playing, "the object creator leaks nothing, whichever step fails") {
  REQUIRE(start());
  CHECK(kiln::testing::sweep<World>("a new game",
                                    [&](World& fresh) { return creator->create_game(fresh); }));
}
