#include <kiln/testing/catch.hpp>

#include <random>
#include <vector>

#include "hunt.hpp"
#include "said.hpp"

namespace {

using hunt::Game, hunt::said;
using Spans = std::vector<kiln::detail::timeline::Span>;

void add_beasts(hunt::World& world, int count) {
  for (; count > 0; --count) world.create(hunt::prefab::Beast{}).value();
}

void expect_rewind(Game& game, std::uint64_t tick) {
  REQUIRE(said(game.timeline.rewind_to(tick)) == "ok");
  REQUIRE(game.timeline.now() == tick);
  REQUIRE(game.world.hash() == game.hashes.at(tick));
}

/// So large for its history that there is a save only every few ticks.
struct CrowdedGame : Game {
  CrowdedGame() {
    add_beasts(world, 200);
    timeline.keep_history({.ticks = 300, .megabytes = 1});
  }
};

}  // namespace

TEST_CASE("rewinding goes back and forth within the history, and says where that ends") {
  Game game;
  CHECK(said(game.timeline.rewind_to(0)) ==
        "cannot rewind to tick 0: no history is kept; call keep_history first");
  game.timeline.keep_history({.ticks = 20});
  game.play(50);
  const hunt::Controls held = game.world.input<hunt::Controls>();
  for (const std::uint64_t tick : {30U, 50U, 41U}) expect_rewind(game, tick);
  CHECK(game.world.input<hunt::Controls>() == held);
  CHECK(said(game.timeline.rewind_to(29)) ==
        "cannot rewind to tick 29: the history holds ticks 30 to 50");
  CHECK_FALSE(game.timeline.rewind_to(51));
  game.play(1);
  CHECK(game.driver().reachable() == Spans{{30, 42}});
}

TEST_CASE("ten seconds of 5,000 entities fit the default budget, with every tick in reach") {
  Game game{{.entities = 16384}};
  add_beasts(game.world, 5000);
  game.timeline.keep_history();
  for (int tick = 0; tick < 610; ++tick) {
    game.steer();
    game.timeline.tick().value();
    if (tick % 100 == 10) game.hashes[game.timeline.now()] = game.world.hash();
    REQUIRE(game.driver().history().bytes() <= 64U << 20U);
  }
  CHECK(game.driver().reachable() == Spans{{10, 610}});
  CHECK(game.driver().history().saves() >= 100);
  for (const auto& [tick, hash] : game.hashes) expect_rewind(game, tick);
}

TEST_CASE("whatever is played, edited, switched or rewound, each reachable tick is as it was") {
  std::mt19937 random{GENERATE(1U, 2U)};
  CrowdedGame game;
  const unsigned edits = GENERATE(1U, 6U);
  for (int round = 0; round < 120; ++round) {
    game.style = random() % 100;
    game.play(random() % 8);
    const auto choice = random() % 12;
    if (choice < edits) {
      ++game.world.resource<hunt::Score>().letters;
      if (choice % 2 == 0) game.timeline.note_edit();
    } else if (choice == 8) {
      game.driver().switch_system(1, random() % 2 == 0);
    } else if (choice > 8) {
      const Spans spans = game.driver().reachable();
      const auto [first, last] =
          spans[spans.size() - 1 - random() % std::min<std::size_t>(2, spans.size())];
      expect_rewind(game, last - random() % std::min<std::uint64_t>(last - first + 1, 9));
    }
    REQUIRE(game.driver().history().bytes() <= 1U << 20U);
  }
  game.play(1);
  for (const auto [first, last] : game.driver().reachable()) {
    for (const std::uint64_t tick : {first, (first + last) / 2, last}) expect_rewind(game, tick);
  }
}

TEST_CASE("a world that outgrows its saves thins them out, and keeps every tick") {
  Game game;
  game.extra = [&] {
    if (game.world.size() < 240) add_beasts(game.world, 2);
  };
  game.timeline.keep_history({.ticks = 400, .megabytes = 1});
  game.play(400);
  CHECK(game.driver().reachable() == Spans{{0, 400}});
  for (std::uint64_t tick = 0; tick <= 400; tick += 23) expect_rewind(game, tick);
}

TEST_CASE("a world that is larger than the budget keeps no history") {
  Game game{{.entities = 20000}};
  add_beasts(game.world, 20000);
  game.timeline.keep_history({.megabytes = 1});
  game.play(2);
  CHECK(game.driver().history().bytes() == 0);
  CHECK(said(game.timeline.rewind_to(1)).ends_with("does not fit in the history's megabytes"));
}

TEST_CASE("a rewind that cannot repeat a tick says so, and stops at a state that was real") {
  CrowdedGame game;
  game.extra = [&] { game.world.run<hunt::system::Cheat>(); };
  game.play(20);
  CHECK(said(game.timeline.rewind_to(2))
            .starts_with(
                "cannot rewind to tick 2: tick 1 gave another result when it was run again"));
  CHECK(game.timeline.now() == 0);
  CHECK(game.world.hash() == game.hashes.at(0));
}

TEST_CASE("no tick is repeated across a change that only its first run makes") {
  CrowdedGame game;
  game.timeline.check_determinism(2);
  game.driver().around_tick = [&](kiln::FunctionRef<void()> run) {
    run();
    if (game.timeline.now() % 4 != 1) return;
    ++game.world.resource<hunt::Score>().letters;
    game.driver().forbid_repeat();
  };
  game.play(12);
  for (std::uint64_t tick = 0; tick <= 12; ++tick) expect_rewind(game, tick);
}

TEST_CASE("a rewind keeps transient fields and origins, as a snapshot does") {
  Game game;
  kiln::detail::Core& core = game.driver().core();
  core.origins.start(core.entities);
  const kiln::Entity hole = *game.world.create(hunt::prefab::Beast{});
  kiln::Entity beast = *game.world.create(hunt::prefab::Beast{});
  const kiln::Entity first = beast;
  game.world.destroy(hole);
  game.world.compact(beast).value();
  REQUIRE(beast != first);
  game.world.get<hunt::Health>(beast)->flash = 5;
  game.timeline.keep_history();
  game.play(2);
  expect_rewind(game, 0);
  CHECK(game.world.get<hunt::Health>(beast)->flash == 5);
  CHECK(core.origins.of(core.entities, kiln::detail::Handle::slot(beast)).first == first);
}

TEST_CASE("a timeline without a tick function rewinds to its saves") {
  hunt::World world;
  add_beasts(world, 200);
  kiln::Timeline timeline =
      kiln::detail::timeline::states_only(kiln::detail::Inside::core_pointer(world));
  timeline.keep_history({.ticks = 300, .megabytes = 1});
  for (std::uint32_t tick = 1; tick <= 23; ++tick) {
    world.resource<hunt::Score>().shots = tick;
    timeline.tick().value();
  }
  timeline.rewind_to(11).value();
  CHECK((timeline.now() > 0 && timeline.now() < 11));
  CHECK(world.resource<hunt::Score>().shots == timeline.now());
  timeline.rewind_to(23).value();
  CHECK(world.resource<hunt::Score>().shots == 23);
}

TEST_CASE("a watcher can hold ticks back, and sees only their first runs") {
  struct Pause final : kiln::detail::timeline::TickWatcher {
    bool allows_tick() override { return seen < 3; }
    void after_tick() override { ++seen; }
    int seen = 0;
  } pause;
  Game game;
  game.driver().watcher = &pause;
  game.timeline.check_determinism(2);
  game.play(9);
  CHECK(game.timeline.now() == 3);
}
