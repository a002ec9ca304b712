#include <kiln/detail/timeline/recording.hpp>
#include <kiln/testing/catch.hpp>

#include "../desktop.hpp"
#include "../pilot.hpp"

#include <memory>

namespace {

using Catch::Matchers::EndsWith;
using Catch::Matchers::StartsWith;

struct Cockpit : Desktop {
  int fly(Pilot& game, const std::vector<const char*>& arguments) {
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    return launch(game, arguments);
  }

  [[nodiscard]] bool said(std::string_view text) const {
    return errors.find(text) != std::string::npos;
  }

  Pilot first;
  Pilot second;
};

void move_mouse(int x, int y) {
  SDL_Event event{};
  event.motion.type = SDL_MOUSEMOTION;
  event.motion.x = x;
  event.motion.y = y;
  SDL_PushEvent(&event);
}

/// Has the game mix its seed and its stored file into the world, and then store something else.
void use_origin_at(Pilot& game, std::uint32_t tick) {
  game.on_after_tick = [&game, tick] {
    if (game.tally().ticks != tick) return;
    game.tally().noise = game.host().seed() + game.host().stored()->size();
    game.host().store(bytes_of("a longer file"));
  };
}

}  // namespace

TEST_CASE_METHOD(Cockpit, "a timeline's run replays, with its seed and its stored file") {
  put_file("data/save", "old");
  use_origin_at(first, 50);
  first.on_frame = [&] {
    tap(SDL_SCANCODE_SPACE, SDLK_SPACE);
    move_mouse(16, 8);
    first.world.input<pilot::Controls>().slot = 7;
  };
  REQUIRE(fly(first, {"--ticks=70", "--seed=9", "--data=data", "--record=run", "--report=a"}) == 0);
  CHECK(first.tally().shots > 0);
  CHECK(first.tally().aim == kiln::Vec2{5, 2});
  CHECK(first.tally().noise == 12);
  CHECK_THAT(text_of("a"), EndsWith("\"allocations\": 0\n}\n"));

  use_origin_at(second, 50);
  second.on_frame = [] { tap(SDL_SCANCODE_D, SDLK_d); };
  std::vector arguments{"--replay=run", "--report=b", "--record=copy"};
  if (GENERATE(true, false)) arguments.push_back("--headless");
  REQUIRE(fly(second, arguments) == 0);
  CHECK(second.tally() == first.tally());
  CHECK(text_of("b") == text_of("a"));
  CHECK(text_of("copy") == text_of("run"));
}

TEST_CASE_METHOD(Cockpit, "a timeline's replay fails at the very tick that diverges") {
  REQUIRE(fly(first, {"--headless", "--ticks=100", "--record=run"}) == 0);
  second.on_tick = [&] { second.tally().noise += second.tally().ticks == 37 ? 1 : 0; };
  CHECK(fly(second, {"--headless", "--replay=run", "--report=report"}) == 1);
  CHECK(said("diverges at tick 37"));
  CHECK_THAT(text_of("report"), StartsWith("{\n  \"ticks\": 37,"));
}

TEST_CASE_METHOD(Cockpit, "a game that quits during a timeline's replay has diverged") {
  REQUIRE(fly(first, {"--headless", "--ticks=9", "--record=run"}) == 0);
  second.on_tick = [&] { second.host().quit(); };
  CHECK(fly(second, {"--headless", "--replay=run"}) == 1);
  CHECK(said("at tick 1: the game quit, but the recording has 9 ticks"));
}

TEST_CASE_METHOD(Cockpit, "the file of a run that never ends holds the tick that crashed") {
  first.on_after_tick = [&] {
    if (first.tally().ticks == 47) std::filesystem::copy_file("run", "crashed");
  };
  REQUIRE(fly(first, {"--headless", "--ticks=50", "--record=run"}) == 0);
  CHECK(fly(second, {"--headless", "--replay=crashed"}) == 0);
  CHECK(second.tally().ticks == 47);
}

TEST_CASE_METHOD(Cockpit, "a game that cannot open its window spares an older recording") {
  put_file("run", "older");
  CHECK(fly(first, {"--inspect", "--record=run"}) == 1);
  CHECK(text_of("run") == "older");
}

TEST_CASE_METHOD(Cockpit, "a replay that the timeline refuses writes nothing") {
  REQUIRE(fly(first, {"--headless", "--record=run"}) == 0);
  auto recording = kiln::detail::timeline::decode(bytes_of(text_of("run")), "run").value();
  recording.game = "other";
  put_file("run", kiln::detail::io::text_of(encode(recording)));
  CHECK(fly(second, {"--headless", "--replay=run", "--record=copy", "--report=report"}) == 1);
  CHECK(said("cannot play run: it is from another game"));
  CHECK(!std::filesystem::exists("copy"));
  CHECK(!std::filesystem::exists("report"));
}

TEST_CASE_METHOD(Cockpit, "the determinism check names what a static changed") {
  std::uint64_t calls = 0;
  first.on_tick = [&] { first.tally().noise = ++calls; };
  CHECK(fly(first, {"--headless", "--check-determinism", "--ticks=20"}) == 1);
  CHECK(said("Tally.noise"));
  CHECK(launch(toy, {"--headless", "--check-determinism=3"}) == 1);
  CHECK(said("--check-determinism needs a game that hands over its timeline"));
}

TEST_CASE_METHOD(Cockpit, "a tick that runs again neither stores nor counts its allocations") {
  put_file("data/save", "old");
  use_origin_at(first, 5);
  std::unique_ptr<int> block;
  std::uint32_t runs = 0;
  first.on_tick = [&] {
    block = std::make_unique<int>();
    ++runs;
    if (first.timeline().repeating()) first.host().store(bytes_of("again"));
    if (first.timeline().repeating()) first.host().quit();
  };
  CHECK(fly(first, {"--headless", "--check-determinism=4", "--ticks=20", "--data=data"}) == 0);
  CHECK(runs > 40);
  CHECK(first.host().allocations() == 20);
  CHECK(text_of("data/save") == "a longer file");
}

TEST_CASE_METHOD(Cockpit, "a disturbance ends a timeline's recording, which still replays") {
  std::uint32_t changed_at = 0;
  first.on_frame = [&] {
    if (first.tally().ticks == 0 || changed_at != 0) return;
    changed_at = first.tally().ticks;
    ++first.tally().noise;
    first.host().disturb("a map was reloaded");
  };
  REQUIRE(fly(first, {"--ticks=200", "--record=run"}) == 0);
  CHECK(errors == "warning: the recording ends at tick " + std::to_string(changed_at) +
                      ": a map was reloaded\n");
  CHECK(fly(second, {"--headless", "--replay=run"}) == 0);
  CHECK(second.tally().ticks == changed_at);
}

TEST_CASE_METHOD(Cockpit, "a bound key, or one that is captured, is not the window's") {
  int frames = 0;
  first.on_frame = [&] {
    if (++frames > 1) return;
    REQUIRE(first.host().bindings().capture("fire"));
    tap(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE);
    tap(SDL_SCANCODE_F1, SDLK_F1);
    tap(SDL_SCANCODE_F2, SDLK_F2);
  };
  REQUIRE(fly(first, {"--ticks=200"}) == 0);
  CHECK(first.tally().ticks == 200);
  CHECK(!first.host().debug(1));
  CHECK(first.host().debug(2));
}

TEST_CASE_METHOD(Cockpit, "a bot records a timeline, and each kind of game refuses the other's") {
  auto recorder = kiln::sdl::Recorder::start(first, "Kiln", {.origin = {.seed = 4}}).value();
  for (int tick = 0; tick < 10; ++tick) {
    if (tick % 5 == 0) first.world.input<pilot::Controls>().fire = {true, true};
    recorder.tick();
  }
  REQUIRE(recorder.save("timeline"));
  const auto replay = kiln::sdl::Replay::open("timeline").value();
  CHECK(std::pair{replay.title(), replay.ticks()} ==
        std::pair<std::string_view, std::uint64_t>{"Kiln", 10});
  const bool compares = GENERATE(true, false);
  second.on_tick = [&] { second.tally().noise += compares ? 0 : 1; };
  REQUIRE(replay.play(second, {.compare_hashes = compares}));
  CHECK(second.tally().shots == 2);
  CHECK(second.host().seed() == 4);

  CHECK(launch(toy, {"--headless", "--replay=timeline"}) == 1);
  CHECK(said("timeline was recorded by a timeline, and this game has none"));
  REQUIRE(launch(toy, {"--headless", "--record=tape"}) == 0);
  CHECK(fly(second, {"--headless", "--replay=tape"}) == 1);
  CHECK(said("tape was recorded before this game declared its input"));
}
