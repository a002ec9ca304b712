#include "../core/support/allocations.hpp"
#include "support.hpp"

#include <dungeon/mine.hpp>
#include <kiln/collide.hpp>
#include <kiln/random.hpp>
#include <kiln/save.hpp>
#include <kiln/testing/sweep.hpp>
#include <kiln/tiles.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace {

using kiln::Entity, kiln::Vec2;
using support::failure;

enum class Ore : std::uint32_t { rock, ledge, low, step, slope, mud, leaves };

/// The maps `mine`, `heap` and `void` have the same layers. The heap's cells are random.
struct Mine {
  [[nodiscard]] const tiles::Tile* tile(Ore ore) const {
    return map().tileset("mine")->find(static_cast<std::uint32_t>(ore));
  }

  [[nodiscard]] const kiln::rooms::Room& map() const { return *atlas.room("mine"); }
  [[nodiscard]] tiles::View view() const { return {world, atlas, room}; }

  kiln::Result<void> set(Vec2 point, const tiles::Tile* to, std::string_view layer = "rock") {
    return tiles::set(world, atlas, room, point, layer, to);
  }

  [[nodiscard]] bool is_solid(Vec2 point) const {
    return static_cast<bool>(collide::solid_in(world, collide::Box::around(point, {1, 1})));
  }

  /// A row of numbers for each of a room's walls, and for each solid cell of its tables.
  [[nodiscard]] std::vector<std::vector<float>> walls(Entity of) const {
    std::vector<std::vector<float>> rows;
    const auto add = [&](Vec2 at) -> auto& {
      at = (at - world.get<rooms::Room>(of)->origin) * 100;
      return rows.emplace_back(std::vector{std::round(at.x), std::round(at.y)});
    };
    for (const Entity wall : world.members<rooms::list::Contents>(of)) {
      if (!world.has<rooms::Wall>(wall)) continue;
      const Vec2 at = world.get<collide::Position>(wall)->at;
      if (const auto* table = world.get<collide::Tiles>(wall)) {
        for (std::size_t index = 0; index < table->cells.size(); ++index) {
          const std::size_t row = index / table->columns;
          const Vec2 cell{static_cast<float>(index % table->columns), static_cast<float>(row)};
          if (table->cells[index] != 0) add(at + cell * 16).push_back(table->cells[index]);
        }
        continue;
      }
      const collide::Body& body = *world.get<collide::Body>(wall);
      std::vector<float>& row = add(at);
      row.insert(row.end(), {body.half.x, body.half.y, static_cast<float>(body.solid),
                             static_cast<float>(body.levels)});
      if (const auto* hitmap = world.get<collide::Hitmap>(wall)) {
        for (const Vec2 point : hitmap->outline) row.insert(row.end(), {point.x, point.y});
      }
    }
    std::ranges::sort(rows);
    return rows;
  }

  /// Gives each cell of a room the tile that it has in another map, in a random order.
  void repaint(Entity target, const kiln::rooms::Room& model, kiln::Random& random) {
    std::vector<std::pair<const kiln::rooms::Layer*, int>> cells;
    for (const kiln::rooms::Layer& layer : model.layers) {
      for (int index = 0; index < 24 && layer.kind == kiln::rooms::LayerKind::tiles; ++index) {
        cells.emplace_back(&layer, index);
        std::swap(cells.back(), cells[random.below(static_cast<std::uint32_t>(cells.size()))]);
      }
    }
    const Vec2 origin = world.get<rooms::Room>(target)->origin;
    for (const auto& [layer, index] : cells) {
      const int column = index % 6;
      const int row = index / 6;
      const kiln::rooms::Cell cell = layer->cell(column, row);
      const Vec2 point = origin + layer->offset + Vec2{8, 8} +
                         Vec2{static_cast<float>(column), static_cast<float>(row)} * 16;
      tiles::set(world, atlas, target, point, layer->name, model.tile(cell), cell.flips()).value();
    }
  }

  tests::dungeon::World world{{.entities = 512}};
  rooms::Atlas atlas = rooms::Atlas::open<tests::dungeon::World>(dungeon::mine).value();
  Entity room = atlas.spawn(world, "mine").value();
};

}  // namespace

TEST_CASE_METHOD(Mine, "a game reads the properties of tiles, tilesets, layers and objects") {
  CHECK(tile(Ore::mud)->property("terrain") == "mud");
  CHECK(tile(Ore::rock)->property("terrain", "none") == "none");
  CHECK(tile(Ore::rock)->property("sound") == "clink");
  CHECK(tile(Ore::rock)->number("hardness") == 2.5F);
  CHECK(tile(Ore::mud)->number("terrain", -1) == -1);
  CHECK(map().tileset("mine")->number("depth") == 40);
  CHECK(map().layer("floor")->property("weather") == "damp");
  CHECK(map().layer("cellar") == nullptr);
  CHECK(map().object(1)->property("faces") == "north");
  CHECK(map().object(1)->number("locked") == 1);
  CHECK(map().object(2)->property("terrain") == "mud");
  CHECK(map().layer("roofs")->front);
  CHECK_FALSE(map().layer("rock")->front);
}

TEST_CASE_METHOD(Mine, "the tile at a point is the topmost that shows, or that of a named layer") {
  room = atlas.spawn(world, "mine", {.origin = Vec2{-100, 200}}).value();
  CHECK(view().at({-100, 200})->type == "Rock");
  CHECK(view().at({-84, 216})->type == "Floor");
  CHECK(view().at({-84.5F, 216})->type == "Rock");
  CHECK(view().at({-100, 200}, "floor") == tile(Ore::mud));
  CHECK(view().at({-30, 240}) == tile(Ore::leaves));
  CHECK(view().at({-44, 224}) == tile(Ore::mud));
  CHECK(view().at({-44, 224}, "shelf") == tile(Ore::ledge));
  for (const Vec2 outside : {Vec2{-100.5F, 200}, {-4, 200}, {1e30F, 0}, {NAN, 200}}) {
    CHECK(view().at(outside) == nullptr);
  }
  CHECK(view().at({-100, 200}, "things") == nullptr);
  world.destroy(room);
  CHECK(view().at({-100, 200}) == nullptr);
}

TEST_CASE_METHOD(Mine, "a cell's tile and its wall change together, in that room alone") {
  const Entity twin = atlas.spawn(world, "mine", {.origin = Vec2{0, 100}}).value();
  const std::uint64_t before = world.hash();
  REQUIRE(set({8, 8}, nullptr));
  REQUIRE(set({40, 40}, tile(Ore::rock)));
  CHECK(view().at({8, 8}) == tile(Ore::mud));
  CHECK(view().at({40, 40}) == tile(Ore::rock));
  CHECK_FALSE(is_solid({8, 8}));
  CHECK(is_solid({40, 40}));
  CHECK(tiles::View{world, atlas, twin}.at({8, 108}) == tile(Ore::rock));
  CHECK(is_solid({8, 108}));

  const Entity bat = world.create(tests::dungeon::prefab::Bat{.at = {24, 40}}).value();
  for (int tick = 0; tick < 20; ++tick) world.run<collide::system::Move>();
  CHECK(world.get<collide::Position>(bat)->at.x == Approx(28).margin(0.01));
  world.destroy(bat);

  REQUIRE(set({8, 8}, tile(Ore::rock)));
  REQUIRE(set({40, 40}, nullptr));
  CHECK(world.count<tiles::Change>() == 0);
  CHECK(world.hash() == before);
}

TEST_CASE_METHOD(Mine, "changed cells have the walls that the map compiler would have given them") {
  kiln::Random random{GENERATE(1U, 2U, 3U)};
  const char* const names[] = {"mine", "heap", "void"};
  const Entity target =
      atlas.spawn(world, GENERATE("mine", "heap", "void"), {.origin = Vec2{-1000.3F, 77}}).value();
  rooms::switch_off(world, target);
  for (int step = 0; step < 6; ++step) {
    const char* name = names[random.below(3)];
    const Entity model = atlas.spawn(world, name).value();
    repaint(target, *atlas.room(name), random);
    CHECK(walls(target) == walls(model));
    world.destroy(model);
  }
  for (const Entity member : world.members<rooms::list::Contents>(target)) {
    REQUIRE(world.has<rooms::Off>(member));
  }
  world.destroy(target);
  world.destroy(room);
  CHECK(world.size() == 0);
}

TEST_CASE_METHOD(Mine, "changed cells survive snapshots, saves and compaction") {
  REQUIRE(set({8, 8}, nullptr));
  REQUIRE(set({24, 24}, tile(Ore::slope)));
  const tests::dungeon::Snapshot changed{world};
  const auto expected = walls(room);
  std::vector<std::byte> bytes;
  REQUIRE(kiln::save(world, bytes));
  REQUIRE(set({24, 24}, tile(Ore::rock)));

  SECTION("a snapshot") { REQUIRE(world.restore(changed)); }
  SECTION("a save") {
    world = tests::dungeon::World{};
    atlas = rooms::Atlas::open<tests::dungeon::World>(dungeon::mine).value();
    REQUIRE(kiln::load(world, bytes));
  }
  REQUIRE(world.compact());
  room = world.first<rooms::Room>();
  CHECK(view().at({8, 8}, "rock") == nullptr);
  CHECK(view().at({24, 24}) == tile(Ore::slope));
  CHECK(walls(room) == expected);
  REQUIRE(set({24, 24}, nullptr));
  CHECK_FALSE(is_solid({19, 28}));
}

TEST_CASE_METHOD(Mine, "a change that is refused says why, and changes nothing") {
  world = tests::dungeon::World{{.Change = 1}};
  room = atlas.spawn(world, "mine").value();
  REQUIRE(set({8, 8}, nullptr));
  const std::uint64_t before = world.hash();
  const kiln::rooms::Pack other = support::pack_of(dungeon::pack);
  CHECK(failure(set({24, 24}, tile(Ore::slope))) == "room mine: pool tiles::Change is full (1)");
  CHECK(failure(set({96, 8}, nullptr)) == "room mine: the point is outside the layer 'rock'");
  CHECK(failure(set({8, 8}, nullptr, "things")) == "room mine: it has no tile layer 'things'");
  CHECK(
      failure(set({8, 8}, other.tilesets()[0].find(0))) ==
      "room mine: its map cannot show tile 0 of the tileset 'tiles'; add that tileset to the map");
  room = {};
  CHECK(failure(set({8, 8}, nullptr)) == "only a loaded room has cells to change");
  CHECK(world.hash() == before);
}

TEST_CASE_METHOD(Mine, "a change is whole or nothing, whichever of its steps fails") {
  using tests::dungeon::World;
  const Ore ore = GENERATE(Ore::rock, Ore::slope);
  const kiln::testing::Report report = kiln::testing::sweep<World>(
      "set",
      [&](World& swept) { return tiles::set(swept, atlas, room, {8, 8}, "rock", tile(ore)); },
      [&](World& swept) { room = atlas.spawn(swept, "void").value(); });
  CHECK(report);
  CHECK(report.trials >= 4);
}

TEST_CASE_METHOD(Mine, "a system changes cells with no allocation") {
  world.resource<tests::dungeon::Stage>() = {&atlas, room};
  const std::size_t before = support::allocations();
  world.run<tests::dungeon::system::Dig>();
  CHECK(support::allocations() == before);
  CHECK(world.count<tiles::Change>() == 6);
  CHECK_FALSE(collide::solid_in(world, {{1, 1}, {95, 15}}));
  CHECK(world.validate());
}

TEST_CASE_METHOD(support::Dungeon, "a room that a new pack respawns loses its changed cells") {
  const Entity room = atlas.spawn(world, "cellar").value();
  REQUIRE(tiles::set(world, atlas, room, {56, 8}, "floor", nullptr));
  REQUIRE(atlas.replace(support::pack_of(dungeon::pack), world));
  CHECK(world.count<tiles::Change>() == 1);
  REQUIRE(atlas.replace(support::pack_of(dungeon::edited), world));
  CHECK(world.count<tiles::Change>() == 0);
}
