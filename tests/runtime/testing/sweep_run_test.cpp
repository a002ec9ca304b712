// Sweeping a running game.
#include <kiln/jobs.hpp>
#include <kiln/testing/catch.hpp>
#include <kiln/testing/sweep.hpp>

#include <stdexcept>

#include "stage.hpp"

using namespace stage;

namespace {

/// Every tenth tick a singer comes on, and five ticks later it leaves.
struct Show {
  Show() {
    back.perform = [this](system::Perform& system) {
      const std::uint32_t tick = system.resource<Clock>().tick;
      if (tick % 10 == 3) enter(system);
      if (tick % 10 == 8) system.destroy(system.first<Voice>());
    };
  }

  kiln::testing::Report sweep(const kiln::testing::RunOptions<World>& options = {.ticks = 100}) {
    return kiln::testing::sweep_run("show", world, [&] { world.run<schedule::Tick>(); }, options);
  }

  Backstage back;
  World world;
  std::function<void(system::Perform&)> enter = [](system::Perform& system) {
    const kiln::Entity singer = system.create(prefab::Singer{}).value_or({});
    static_cast<void>(system.send(singer, Cue{}));
    static_cast<void>(system.emit(Sang{}));
  };
};

}  // namespace

TEST_CASE("a sound game passes, and its world is left as it was found") {
  Show show;
  REQUIRE(show.world.create(prefab::Bat{}));
  const std::uint64_t before = show.world.hash();
  const auto report = show.sweep({.ticks = 100, .samples = 3});
  CHECK(report);
  CHECK(report.steps == 5);  // an entity, a hook, its own step, a message and an event
  CHECK(report.trials == 15);
  CHECK(show.world.hash() == before);
  CHECK(show.world.timings()[0].runs == 0);
  CHECK(show.world.create(prefab::Singer{}));
}

TEST_CASE("a game that runs on threads is swept on one") {
  Show show;
  kiln::JobRunner jobs{2};
  const auto tick = [&] { show.world.run<schedule::Tick>(jobs); };
  CHECK(kiln::testing::sweep_run("show", show.world, tick, {.ticks = 20}).steps == 5);
}

TEST_CASE("a half-made thing breaks the check, at ticks spread over the run") {
  Show show;
  show.enter = [](system::Perform& system) {
    if (const auto bat = system.create(prefab::Bat{})) static_cast<void>(system.add(*bat, Voice{}));
  };
  const auto all_sing = [](const World& world) -> kiln::Result<void> {
    if (world.size() == world.count<Voice>()) return {};
    return kiln::Error{"a bat is mute"};
  };
  const auto report = show.sweep({.ticks = 100, .check = all_sing});
  CHECK(first_of(report) ==
        "show, tick 3, system Perform: on_added of Voice failing once broke the check in tick 3: "
        "a bat is mute");
  CHECK(has_finding(report, "tick 93"));
  CHECK_FALSE(show.sweep({.ticks = 100, .check = [&] { return all_sing(show.world); }}));
}

TEST_CASE("a system that leaks when a creation fails is found by a gauge") {
  Show show;
  show.enter = [&](system::Perform& system) {
    ++show.back.channels;
    if (system.create(prefab::Singer{})) --show.back.channels;
  };
  CHECK(first_of(show.sweep()) ==
        "show, tick 3, system Perform: taking an entity slot for Singer failing once leaked: "
        "+1 audio channels");
}

TEST_CASE("a rare line is failed although another line makes the same prefab all the time") {
  Show show;
  show.back.perform = [](system::Perform& system) {
    system.destroy(system.create(prefab::Bat{}).value_or({}));
    if (system.resource<Clock>().tick != 41) return;
    if (!system.create(prefab::Bat{})) throw std::runtime_error{"no bat"};
  };
  CHECK(show.sweep().findings ==
        std::vector<std::string>{"show, tick 41, system Perform: taking an entity slot for Bat "
                                 "failing once threw in tick 41: no bat"});
}

TEST_CASE("a tick may take its number, and a game that cannot be run again does not pass") {
  Show show;
  const auto by_number = [&](std::uint64_t tick) {
    if (tick == 5) static_cast<void>(show.world.create());
  };
  CHECK(kiln::testing::sweep_run("show", show.world, by_number).trials == 1);
  const auto by_counter = [&, calls = std::uint64_t{0}]() mutable { by_number(calls++); };
  CHECK(has_finding(kiln::testing::sweep_run("show", show.world, by_counter),
                    "did not happen again"));
  CHECK(first_of(kiln::testing::sweep_run("show", show.world, [] {})) ==
        "show, with no fault injected, has no step that could fail");
}

TEST_CASE("a leak that needs no fault is reported as such") {
  Show show;
  show.back.forgets_to_close = true;
  CHECK(first_of(show.sweep()) == "show, with no fault injected, leaked: +20 audio channels");
}

// test_last_words.py runs these.
TEST_CASE("dies on an unchecked result", "[.]") {
  Show show;
  show.enter = [](system::Perform& system) { system.destroy(*system.create(prefab::Bat{})); };
  CHECK(show.sweep());
}

TEST_CASE("dies on a null pointer", "[.]") {
  Show show;
  show.enter = [](system::Perform& system) {
    const kiln::Entity singer = system.create(prefab::Singer{}).value_or({});
    *static_cast<volatile int*>(&system.get<Voice>(singer)->song) = 3;
  };
  CHECK(show.sweep());
}

TEST_CASE("dies by exit", "[.]") {
  Show show;
  show.enter = [](system::Perform& system) {
    if (!system.emit(Sang{})) std::exit(1);  // NOLINT(concurrency-mt-unsafe)
  };
  CHECK(show.sweep());
}
