// Finding entities by where they are.
#include <kiln/testing/catch.hpp>
#include <tests/dungeon/world.hpp>
#include <yard/world.hpp>

#include "bench.hpp"

#include <cmath>

using namespace kiln::detail;
using namespace kiln::detail::inspect;
using keep::outcome;
using kiln::Entity;
using kiln::Vec2;

TEST_CASE("a position is found by its usual name, or by the one that is given") {
  Bench<yard::World> bench;
  const Core& core = bench.model.core();
  const Entity hen = *bench.world.create(yard::prefab::Hen{.at = {5, 6}});
  const Entity nest = *bench.world.create();
  bench.world.add(nest, yard::Nest{.x = 3, .y = -4}).value();

  Places places;
  REQUIRE(places.use_field(core.schema, ""));
  CHECK(places.box_of(core, Handle::slot(hen))->centre == Vec2{5, 6});
  CHECK_FALSE(places.box_of(core, Handle::slot(nest)));

  REQUIRE(places.use_field(core.schema, "Nest"));
  CHECK(places.box_of(core, Handle::slot(nest))->centre == Vec2{3, -4});
  places.move(bench.model.core(), Handle::slot(nest), {-6.6F, 1000});
  CHECK(*bench.world.get<yard::Nest>(nest) == yard::Nest{.x = -7, .y = 127});

  CHECK(places.use_field(core.schema, "Velocity.step"));
  for (const std::string wrong : {"Nest.tile", "Position", "Position.at.x", "Roost", "."}) {
    CHECK(outcome(places.use_field(core.schema, wrong)) ==
          "the position \"" + wrong + "\" is no component or field with x and y");
  }
}

TEST_CASE("the nearest entity comes first, and hidden or distant ones not at all") {
  Bench<yard::World> bench;
  const auto hen_at = [&](float x) { return *bench.world.create(yard::prefab::Hen{.at = {x, 0}}); };
  const Entity far = hen_at(14);
  const Entity near = hen_at(9);
  hen_at(16);
  hen_at(NAN);
  bench.world.add<yard::Indoors>(hen_at(10));
  Places places;
  places.use_field(bench.model.core().schema, "").value();
  CHECK(places.around(bench.model.core(), {10, 0}, {-2, 2}, 10) ==
        std::vector{Handle::slot(near), Handle::slot(far)});
}

TEST_CASE("an entity with a body is as large as its box") {
  Bench<tests::dungeon::World> bench;
  const Entity wall = *bench.world.create();
  bench.world.add(wall, collide::Position{{100, 0}}).value();
  bench.world.add(wall, collide::Body{.half = {50, 5}, .offset = {0, 20}}).value();
  Places places;
  places.use_field(bench.model.core().schema, "collide::Position.at").value();
  CHECK(places.around(bench.model.core(), {52, 24}, {1, 1}, 1).size() == 1);
  CHECK(places.around(bench.model.core(), {100, 0}, {1, 1}, 1).empty());
}

TEST_CASE("a prefab with no parameter for its place is moved there") {
  Bench<yard::World> bench;
  bench.model.places().use_field(bench.model.core().schema, "").value();
  const Draft nothing{type_of<yard::prefab::Coop>};
  constexpr Id id = Bench<yard::World>::id<yard::prefab::Coop>;
  const Entity coop = *bench.model.spawn(id, nothing, Vec2{7, 8});
  CHECK(bench.world.get<yard::Position>(coop)->at == Vec2{7, 8});
}
