// Rewinding, and the memory that it takes.
#include <kiln/testing/catch.hpp>
#include <tests/dungeon/world.hpp>

#include "bench.hpp"

#include <malloc.h>

using namespace kiln::detail;
using namespace kiln::detail::inspect;
using keep::outcome;
namespace prefab = keep::prefab;

namespace {

std::size_t heap() {
#ifdef _WIN32
  std::size_t used = 0;
  for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;) {
    if (block._useflag == _USEDENTRY) used += block._size;
  }
  return used;
#else
  return mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
}

/// A tick that creates, destroys, moves and sometimes compacts.
void play(Keep& bench, int ticks) {
  keep::World& world = bench.world;
  for (int done = 0; done < ticks; ++done) {
    const std::uint64_t tick = ++world.resource<keep::Clock>().tick;
    world.create(prefab::Rock{static_cast<float>(tick)}).value();
    if (world.size() > 20) world.destroy(world.first<keep::Position>());
    world.run<keep::system::Move>();
    world.compact_if_due({.every_ticks = 7}).value();
    bench.after_tick(0);
  }
}

}  // namespace

TEST_CASE("playing on from a rewound tick repeats the future") {
  Keep bench;
  Model& model = bench.model;
  play(bench, 30);
  const std::uint64_t at_30 = bench.world.hash();
  play(bench, 30);
  const std::uint64_t at_60 = bench.world.hash();
  CHECK_FALSE(bench.disturbed());

  model.go_to(30).value();
  CHECK(bench.world.hash() == at_30);
  CHECK(bench.disturbed());
  model.go_to(60).value();
  CHECK(bench.world.hash() == at_60);
  model.go_to(30).value();
  play(bench, 1);
  CHECK(model.history().saves() == 32);
  play(bench, 29);
  CHECK(bench.world.hash() == at_60);

  // An edit replaces its tick and ends the history there.
  model.go_to(30).value();
  model.destroy(bench.world.first<keep::Position>());
  const std::uint64_t edited = bench.world.hash();
  CHECK(edited != at_30);
  model.go_to(0).value();
  model.go_to(60).value();
  CHECK(model.tick() == 30);
  CHECK(bench.world.hash() == edited);
}

TEST_CASE("a tight budget thins the history but keeps its span") {
  Keep bench{{.entities = 4000}, {.ticks = 600, .megabytes = 3}};
  keep::make_rocks(bench.world, 3000);
  const timeline::History& history = bench.model.history();
  for (int tick = 0; tick < 2000; ++tick) bench.after_tick(0);

  CHECK(history.bytes() <= 3 << 20);
  CHECK(history.saves() > 16);
  CHECK(history.saves() < 100);
  CHECK(bench.model.reach()->first <= 1400);
  CHECK(bench.model.reach()->last == 2000);
  while (bench.model.can_step_back()) {
    const std::uint64_t before = bench.model.tick();
    bench.model.step_back().value();
    REQUIRE(bench.model.tick() < before);
    CHECK(before - bench.model.tick() <= 90);
  }
  bench.model.go_to(2000).value();
  CHECK(bench.model.tick() == 2000);

  Keep large{{.entities = 100'000}, {.megabytes = 1}};
  keep::make_rocks(large.world, 99'000);
  large.model.note_edit();
  CHECK(large.model.history().bytes() == 0);
  CHECK(outcome(large.model.go_to(0)) == "rewinding is off");
}

TEST_CASE("a snapshot has no room for a transient workspace") {
  tests::dungeon::World world;
  const std::size_t before = heap();
  const tests::dungeon::Snapshot snapshot{world};
  CHECK(heap() - before < sizeof(collide::Workspace));
  CHECK(world.restore(snapshot));
}
