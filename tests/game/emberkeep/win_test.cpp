// The recorded run, under stress.
#include <kiln/jobs.hpp>
#include <kiln/sdl/replay.hpp>
#include <kiln/testing/sweep.hpp>

#include "playing.hpp"
#include "simulation/progress.hpp"

#include <memory>
#include <random>
#include <set>
#include <vector>

using namespace emberkeep;
using namespace emberkeep::testing;

namespace {

// An unoptimised or sanitized build takes a share of the long tests.
#ifdef NDEBUG
constexpr std::size_t thinning = 1;
#else
constexpr std::size_t thinning = 25;
#endif

void play_win(Adventure& game, const kiln::sdl::PlayOptions& options = {}) {
  const auto played = kiln::sdl::Replay::open(EMBERKEEP_WIN).and_then([&](const auto& replay) {
    return replay.play(game, options);
  });
  if (!played) FAIL(played.error() << "; if the game was changed on purpose, run ./dev record");
}

/// Keeps the run's inputs, and the world as it was on coming into each room.
struct Witness : Playing {
  Witness() { play_win(*this); }

  void advance() override {
    inputs.push_back(world.input<Controls>());
    Playing::advance();
    const auto& passage = world.resource<Passage>();
    if (passage.old_room) exits.emplace(passage.way, passage.heading);
    if (screen() == Screen::playing && world.resource<Whereabouts>().age == 1) {
      arrivals.push_back(std::make_unique<Snapshot>(world));
    }
    const std::string_view goal = next_goal(world, creator->atlas).room;
    if (goals.empty() || goals.back() != goal) {
      if (!goals.empty()) CHECK(room() == goals.back());
      goals.push_back(goal);
    }
  }

  std::vector<Controls> inputs;
  std::vector<std::unique_ptr<Snapshot>> arrivals;
  std::set<std::pair<Way, Direction>> exits;
  std::vector<std::string_view> goals;  // Each was met in the room that it named.
};

/// Refuses one step of creation, or all from that one on.
struct Saboteur final : kiln::detail::FaultInjector {
  bool refuses(kiln::detail::Step step, std::string_view /*store*/) override {
    if (step == kiln::detail::Step::event) return false;
    ++steps;
    return first != 0 && (lasting ? steps >= first : steps == first);
  }

  unsigned steps = 0;
  unsigned first = 0;
  bool lasting = false;
};

/// Nothing is left lying about, and the game can still be won.
kiln::Result<void> check_adventure(const Playing& game) {
  if (game.screen() == Screen::title) return {};
  if (!game.is_playable()) return kiln::Error{"the hero or the room is gone"};
  if (game.strays() != 0) return kiln::Error{"entities in no room: ", game.strays()};

  bool has_ember = game.world.get<Hero>(game.hero())->has_ember || game.world.count<Warden>() != 0;
  game.world.each([&](const Loot& loot) { has_ember |= loot.prize == Prize::ember; });
  if (!has_ember && game.room() == "hearth") return kiln::Error{"the Warden has left no ember"};
  return {};
}

}  // namespace

TEST_CASE("the recording goes from the title to the ending, through every kind of exit") {
  const Witness run;
  CHECK(run.screen() == Screen::won);
  for (const Direction heading :
       {Direction::down, Direction::up, Direction::left, Direction::right}) {
    CHECK(run.exits.contains({Way::edge, heading}));
  }
  for (const Way way : {Way::door, Way::stairs_up, Way::stairs_down, Way::pit}) {
    CHECK(run.exits.contains({way, Direction::up}));
  }
  CHECK(run.world.resource<collide::Trouble>().count == 0);
  CHECK(run.strays() == 0);
  CHECK(run.goals.size() == 7);
  CHECK(run.goals.back() == run.room());
}

TEST_CASE("the recording has the same hashes on two threads") {
  kiln::JobRunner jobs{2};
  Playing game;
  play_win(game, {.executor = &jobs});
  CHECK(game.screen() == Screen::won);
}

TEST_CASE("the recording wins with compaction between all systems") {
  Playing plain;
  play_win(plain);
  Playing game;
  game.world.compact_between_systems(true);
  const auto ration = [&](std::uint64_t ticks) {
    game.world.compact_between_systems(ticks % thinning == 0);
    return kiln::Result<void>{};
  };
  play_win(game, {.check = ration, .compare_hashes = false});
  CHECK(game.screen() == Screen::won);
  CHECK(game.place() == plain.place());
  CHECK(game.hash() != plain.hash());
}

TEST_CASE("with creation failing at sampled points, the run neither crashes nor leaks") {
  const std::vector<Controls> inputs = Witness{}.inputs;
  Saboteur saboteur;
  Playing game;
  REQUIRE(game.start());
  kiln::detail::Inside::core(game.world).faults = &saboteur;
  Snapshot before{game.world};
  std::minstd_rand random{1};

  int trials = 0;
  for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
    before.capture(game.world);
    saboteur = {};
    game.bare_step(inputs[tick]);
    const unsigned steps = saboteur.steps;
    if (steps == 0) continue;

    // A room's making is sampled at several points, and anything smaller at one.
    for (unsigned sample = 0; sample <= steps / 8; ++sample, ++trials) {
      REQUIRE(game.world.restore(before));
      saboteur.steps = 0;
      saboteur.first = 1 + static_cast<unsigned>(random() % steps);
      saboteur.lasting = random() % 2 == 0;
      CAPTURE(tick, saboteur.first, saboteur.lasting);
      for (std::size_t later = tick; later < std::min(tick + 70, inputs.size()); ++later) {
        game.bare_step(inputs[later]);
      }
      REQUIRE(saboteur.steps >= saboteur.first);
      REQUIRE(game.world.validate());
      REQUIRE(game.strays() == 0);
    }
    saboteur = {};
    REQUIRE(game.world.restore(before));
    game.bare_step(inputs[tick]);
  }
  CHECK(trials > 200);
  CHECK(game.screen() == Screen::won);
}

TEST_CASE("the winning run survives the failure of every place that creates or emits") {
  const std::vector<Controls> inputs = Witness{}.inputs;
  Playing game;
  REQUIRE(game.start());
  const kiln::testing::Report report = kiln::testing::sweep_run(
      "the winning run", game.world, [&](std::uint64_t tick) { game.bare_step(inputs[tick]); },
      {.ticks = inputs.size() / thinning, .check = [&] { return check_adventure(game); }});
  CHECK(report);
  CHECK(report.trials > 200 / thinning);
}

TEST_CASE("random input never puts the hero in a wall or outside a room") {
  constexpr std::size_t all_ticks = 1'000'000 / thinning;
  const Witness run;
  Playing game;
  REQUIRE(game.start());
  std::minstd_rand random{1};
  std::set<std::string> visited;
  Controls held;
  for (std::size_t tick = 0; tick < all_ticks; ++tick) {
    // Chance alone would seldom get past the first rooms.
    if (tick % 2'000 == 0) {
      game.world.validate().value();
      game.world.restore(*run.arrivals[tick / 2'000 % run.arrivals.size()]).value();
    }
    if (random() % 25 == 0) {
      const std::size_t first = random() % 4;
      held = holding(first, random() % 4);
    }
    Controls input = held;
    if (random() % 30 == 0) input.attack = tap;
    if (random() % 2'000 == 0) input.pause = tap;
    if (random() % 2'000 == 0) input.map = tap;
    game.step(input);
    if (!game.is_under_way()) continue;

    const Entity old_room = game.world.resource<Passage>().old_room;
    const Entity solid = solid_in(game.world, game.feet().grown(-0.01F));
    const bool is_in_room = contains(game.bounds(), game.place()) ||
                            (old_room && contains(game.bounds(old_room), game.place()));
    const Exit* exit = game.world.get<Exit>(solid);
    const bool may_be_in_it = exit != nullptr && (old_room || exit->way == Way::pit);
    if (!is_in_room || (solid && !may_be_in_it)) {
      FAIL("tick " << tick << ": the hero is at " << game.place() - game.bounds().low << " in "
                   << game.room() << ", inside " << game.world.dump(solid));
    }
    if (tick % 500 == 0) visited.insert(game.room());
    if (tick % 500 == 0) REQUIRE(game.strays() == 0);
  }
  CHECK(game.world.validate());
  CHECK(visited.size() >= 12);
}
