// The table of fields, and the tree of children.
#include <kiln/detail/inspect/columns.hpp>
#include <kiln/testing/catch.hpp>
#include <yard/world.hpp>

#include "bench.hpp"

#include <cmath>

using namespace kiln::detail;
using namespace kiln::detail::inspect;

TEST_CASE("a filter decides the columns") {
  using Yard = Bench<yard::World>;
  Yard bench;
  const SchemaInfo& schema = bench.model.core().schema;
  const auto names = [&](const Filter& filter) {
    std::string all;
    for (const Column& column : columns_of(schema, filter)) all += column.name + ";";
    return all;
  };
  CHECK(names({}).empty());
  CHECK(names({.component = Yard::id<yard::Indoors>}).empty());
  CHECK(names({.component = Yard::id<yard::Hen>, .words = "hen vel -position"}) ==
        "eggs;likes;name;");
  CHECK(names({.words = "velocity POSITION"}) ==
        "Velocity.step.x;Velocity.step.y;Position.at.x;Position.at.y;");
  CHECK(names({.kind = schema.prefabs[Yard::id<yard::prefab::Coop>].kind}) == "at.x;at.y;");
}

TEST_CASE("rows are sorted by value, with what has none last") {
  Bench<yard::World> bench;
  std::vector<Slot> made{Handle::slot(*bench.world.create())};
  for (const float x : {10.0F, NAN, -3.0F, 9.0F}) {
    made.push_back(Handle::slot(*bench.world.create(yard::prefab::Hen{.at = {x, 0}})));
  }
  const Core& core = bench.model.core();
  std::vector<Slot> rows = made;
  sort_rows(core, columns_of(core.schema, {.words = "position"}).front(), false, rows);
  CHECK(rows == std::vector{made[3], made[4], made[1], made[0], made[2]});
}

TEST_CASE("a tree lists children in order, under those that are open") {
  Bench<yard::World> bench;
  const kiln::Entity coop = *bench.world.create(yard::prefab::Coop{});
  bench.world.link<kiln::Children>(coop, *bench.world.create()).value();
  const auto tree = [&](auto is_open) {
    std::string all;
    for (const TreeRow row : entity_tree(bench.model.core(), is_open)) {
      all += std::string(row.depth, '-') + bench.name(bench.model.core().entities.handle(row.slot));
    }
    return all;
  };
  CHECK(tree([](Slot) { return false; }) == "Coop");
  CHECK(tree([&](Slot slot) { return slot == Handle::slot(coop); }) == "Coop-Coop.perch-no prefab");
  CHECK(tree([](Slot) { return true; }) == "Coop-Coop.perch--Coop.perch.hen: Hen-no prefab");
}
