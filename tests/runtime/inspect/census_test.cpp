// Naming entities by their prefabs, and finding them.
#include <kiln/save.hpp>
#include <kiln/testing/catch.hpp>

#include "bench.hpp"

#include <map>
#include <random>

using namespace kiln::detail;
using namespace kiln::detail::inspect;
using kiln::Entity;
namespace prefab = keep::prefab;

TEST_CASE("an entity's prefab survives take-overs, compactions and restores") {
  const std::uint32_t capacity = GENERATE(40U, 150U);
  Keep bench{{.entities = capacity, .Inventory = 30, .Voice = 60}};
  keep::World unwatched{{.entities = capacity, .Inventory = 30, .Voice = 60}};
  keep::World& world = bench.world;
  struct Names : std::map<Entity, std::string> {
    void remap(const kiln::Remap& map) {
      for (const auto& [entity, name] : std::exchange(*this, {})) emplace(map(entity), name);
    }
  } expected, captured;
  keep::Snapshot snapshot{world};
  keep::Snapshot unwatched_snapshot{unwatched};
  std::mt19937 dice{capacity};

  const auto create = [&](const std::string& name, const auto&... recipe) {
    const kiln::Result<Entity> made = world.create(recipe...);
    REQUIRE(made.value_or(Entity{}) == unwatched.create(recipe...).value_or(Entity{}));
    if (!made) return;
    expected[*made] = name;
    for (const Entity child : world.members<kiln::Children>(*made)) {
      expected[child] = name + ".sword: Sword";
    }
  };
  for (int step = 0; step < 2500; ++step) {
    const auto roll = dice() % 100;
    const auto index = static_cast<long>(dice() % std::max<std::size_t>(expected.size(), 1));
    const Entity any = expected.empty() ? Entity{} : std::next(expected.begin(), index)->first;
    if (roll < 25) {
      create("Rock", prefab::Rock{});
    } else if (roll < 35) {
      create("Knight", prefab::Knight{});
    } else if (roll < 45) {
      create("Boss", prefab::Boss{});  // with just a Knight's components
    } else if (roll < 50) {
      create("Sword", prefab::Sword{});
    } else if (roll < 55) {
      create("no prefab");
    } else if (roll < 62) {
      for (keep::World* each : {&world, &unwatched}) each->remove<keep::Health>(any);
    } else if (roll < 94) {
      for (keep::World* each : {&world, &unwatched}) each->destroy(any);
    } else if (roll < 97) {
      world.compact(expected).value();
      unwatched.compact().value();
    } else if (roll < 99) {
      snapshot.capture(world);
      unwatched_snapshot.capture(unwatched);
      captured = expected;
    } else {
      world.restore(snapshot).value();
      unwatched.restore(unwatched_snapshot).value();
      expected = captured;
    }
    std::erase_if(expected, [&](const auto& entry) { return !world.alive(entry.first); });
    Names shown;
    for (const auto& entry : expected) shown[entry.first] = bench.name(entry.first);
    if (shown != expected) FAIL("a name is wrong after step " << step);
  }
  CHECK(expected.size() == world.size());
  CHECK(world.usage()[0].peak == capacity);
  CHECK(world.hash() == unwatched.hash());
  CHECK_FALSE(Inside::core(unwatched).origins.recording());
}

TEST_CASE("a prefab that was not recorded is shown as a guess") {
  keep::World other{{.entities = 8}};
  const Entity rock = *other.create(prefab::Rock{});
  const Entity sword = *other.create(prefab::Sword{});  // which takes over the only block
  Keep bench{{.entities = 8}};
  bench.world.restore(keep::Snapshot{other}).value();

  CHECK(bench.name(rock) == "Rock?");
  CHECK(bench.name(sword) == "Sword?");
  bench.world.remove<keep::Position>(rock);
  CHECK(bench.name(rock) == "Rock?");
  bench.world.destroy(rock);
  CHECK(bench.name(*bench.world.create(prefab::Rock{})) == "Rock");
}

TEST_CASE("prefabs come back from a save that an inspected world made") {
  Keep saved;
  keep::Entities kept = keep::make_rocks(saved.world, 2);
  saved.world.remove<keep::Position>(kept[1]);
  saved.world.create(prefab::Boss{}).value();
  if (GENERATE(false, true)) saved.world.compact().value();
  std::vector<std::byte> bytes;
  kiln::save(saved.world, bytes).value();

  Keep loaded{{.entities = GENERATE(256U, 4U)}};  // The small one renumbers them.
  loaded.model.select(*loaded.world.create(prefab::Sword{}));
  if (GENERATE(false, true)) {
    kiln::load(loaded.world, bytes).value();
  } else {
    kiln::LoadReport report;
    kiln::load(loaded.world, bytes, report, [](keep::World&, const kiln::SavedWorld&) {
      return kiln::Result<void>{};
    }).value();
  }
  CHECK(loaded.found({.words = "rock"}) == "Rock;Rock;");
  CHECK(loaded.found({.words = "lamp"}) == "Boss;");
  CHECK(loaded.found({.words = "voice"}) == "Boss.sword: Sword;");
  CHECK(loaded.model.selected() == Entity{});

  // A world with no inspector loads it too, and its own saves leave prefabs to be guessed.
  keep::World plain;
  kiln::load(plain, bytes).value();
  CHECK(plain.hash() == saved.world.hash());
  CHECK(kiln::save_size(plain) < bytes.size());
  kiln::save(plain, bytes).value();
  kiln::load(loaded.world, bytes).value();
  CHECK(loaded.found({.words = "voice"}) == "Sword?;");
}

TEST_CASE("entities are found by prefab, component and words") {
  Keep bench;
  const Entity rock = *bench.world.create(prefab::Rock{});
  bench.world.create(prefab::Knight{}).value();
  bench.world.add<keep::Frozen>(rock);

  CHECK(bench.found({}) == "Rock;Knight;Knight.sword: Sword;");
  CHECK(bench.found({.kind = bench.model.core().schema.prefabs[Keep::id<prefab::Sword>].kind}) ==
        "Knight.sword: Sword;");
  CHECK(bench.found({.component = Keep::id<keep::Health>}) == "Rock;Knight;");
  CHECK(bench.found({.words = "kNIG"}) == "Knight;Knight.sword: Sword;");
  CHECK(bench.found({.words = " health  -frozen - "}) == "Knight;");
  CHECK(bench.found({.words = "#64"}) == "Knight;");
  CHECK(bench.found({.words = "#"}).empty());

  const Entity bare = *bench.world.create();
  bench.world.add<keep::Health>(bare);
  CHECK(describe(bench.model.core(), bare) == "#192.0 with Health");
  bench.world.destroy(bare);
  CHECK(describe(bench.model.core(), bare) == "#192.0 (dead)");
}
