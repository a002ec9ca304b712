#include <kiln/testing/catch.hpp>
#include <scripts/world.hpp>

#include "bench/life/field.hpp"

#include <limits>
#include <sstream>
#include <string>
#include <type_traits>

using namespace scripts;
using kiln::Status;

static_assert(std::is_trivially_copyable_v<routine::Hunt> && std::is_aggregate_v<routine::Hunt>);
static_assert(sizeof(routine::Shot) == 12);

namespace {

struct Gunner {
  Status aim() {
    log += 'a';
    return ++aimed == 2 ? Status::done : Status::running;
  }
  Status fire() {
    log += 'f';
    return Status::done;
  }

  std::string log;
  int aimed = 0;
};

struct Jaws {
  Status bite(kiln::Entity whom, kiln::String<8> cry, bool hard) {
    if (hard && std::string_view{cry} == "grr") bitten = whom;
    return Status::running;
  }

  kiln::Entity bitten;
};

/// The commands of each call, with a bar between calls.
std::string trace(float speed) {
  routine::Shot shot;
  Gunner gunner;
  while (shot.step(gunner, speed) == Status::running) gunner.log += '|';
  return gunner.log;
}

}  // namespace

TEST_CASE("a command is called until it is done, and a wait lets its steps pass") {
  routine::Shot shot;
  Gunner gunner;
  for (const unsigned line : {1U, 2U, 2U}) {
    CHECK(shot.step(gunner) == Status::running);
    CHECK(shot.current_line() == line);
  }
  CHECK(shot.step(gunner) == Status::done);
  CHECK(shot.step(gunner) == Status::done);
  CHECK(shot.current_line() == 0);
  CHECK(gunner.log == "aaf");
  CHECK(routine::Shot::source_text() == "aim()\nwait(2)\nfire()\n");
}

TEST_CASE("speed scales commands and waits alike") {
  CHECK(trace(0.5F) == "a||a||||f");
  CHECK(trace(1) == "a|a||f");
  CHECK(trace(1.5F) == "aa||f");
  CHECK(trace(2) == "aa|f");
  CHECK(trace(0.001F).size() == 3 + 3000);
  CHECK(trace(std::numeric_limits<float>::infinity()) == "aaf");
}

TEST_CASE("no speed is a pause") {
  const float speed = GENERATE(0.0F, -1.0F, std::numeric_limits<float>::quiet_NaN());
  routine::Shot shot;
  CHECK(shot.step(Gunner{}, speed) == Status::running);
  CHECK(shot == routine::Shot{});
}

TEST_CASE("a loop that never waits is stuck at the budget, and can go on") {
  routine::Count count;
  CHECK(count.step(Jaws{}) == Status::stuck);
  CHECK(count.n == kiln::routine_budget);
  CHECK(count.step(Jaws{}, 5) == Status::stuck);
  CHECK(count.n == 2 * kiln::routine_budget);
  CHECK(count.step(Jaws{}) == Status::done);
  CHECK(count.n == 250'000);
}

TEST_CASE("a u64 wraps, and compares with signed numbers by value") {
  routine::Unsigned numbers;
  numbers.step(Jaws{});
  CHECK(numbers.big == UINT64_MAX);
  CHECK(numbers.above);
  CHECK(numbers.half == UINT64_MAX / 2);
}

TEST_CASE("hashes, snapshots and printing cover a routine's progress") {
  World world;
  const kiln::Entity wolf = *world.create(prefab::Wolf{});
  const auto step = [&] {
    world.get<Hunt>(wolf)->shot.step(Gunner{.log = {}, .aimed = 1});
    return world.hash();
  };
  const auto first = step();
  Snapshot snapshot{world};
  snapshot.capture(world);
  const auto second = step();
  CHECK(second != first);
  REQUIRE(world.restore(snapshot));
  CHECK(world.hash() == first);
  CHECK(step() == second);

  std::ostringstream out;
  out << routine::Count{.n = 4};
  CHECK(out.str() == "Count{n: 4, progress_: {place: 0, waiting: 0, ahead: 0}}");
}

TEST_CASE("compaction renames a routine's entities") {
  World world;
  const kiln::Entity gone[] = {*world.create(), *world.create()};
  const kiln::Entity prey = *world.create();
  REQUIRE(world.create(prefab::Wolf{.prey = prey}));
  for (const kiln::Entity hole : gone) world.destroy(hole);
  REQUIRE(world.compact());
  REQUIRE(!world.alive(prey));

  routine::Hunt& hunt = world.get<Hunt>(world.first<Hunt>())->script;
  CHECK(hunt.current_line() == 2);
  Jaws jaws;
  hunt.step(jaws);
  CHECK(world.alive(jaws.bitten));
  CHECK(hunt.home == kiln::Vec2{2, 0});
}

TEST_CASE("Life runs a pentadecathlon through its period of 15") {
  life::routine::Life life;
  life::Field scripted;
  life::Field plain;
  for (int generation = 1; generation <= 30; ++generation) {
    REQUIRE(life.step(scripted) == Status::running);
    life::plain_generation(plain);
    CHECK(scripted == plain);
    CHECK((scripted == life::Field{}) == (generation % 15 == 0));
  }
}
