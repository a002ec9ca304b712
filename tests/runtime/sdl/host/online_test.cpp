// --host and --join. The other peer is a bare session in this process, on loopback.
#include <kiln/testing/catch.hpp>

#include "../desktop.hpp"
#include "../pilot.hpp"

#if KILN_HAS_NET
#include <kiln/net.hpp>

#include <optional>

namespace {

/// The layer's game is the guest of a host that a test ticks from the guest's frames.
struct Visit : Desktop {
  Visit() {
    settings.ticks_per_second = 60;
    std::vector<std::byte> seed(8);
    seed[0] = std::byte{42};
    host.emplace(kiln::net::host(theirs.own_timeline, {.address = "127.0.0.1",
                                                       .port = 0,
                                                       .code = "word",
                                                       .input_delay = 0,
                                                       .version = "Kiln",
                                                       .greeting = seed,
                                                       .log = [](std::string_view) {}})
                     .value());
  }

  int join(std::vector<const char*> arguments, const std::function<void()>& each_frame) {
    ours.on_frame = [&] {
      if (++frames == 1200) ours.host().quit();  // so that a failure cannot hang
      each_frame();
    };
    const std::string flag = "--join=127.0.0.1:" + std::to_string(host->port());
    arguments.push_back(flag.c_str());
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    const int status = launch(ours, arguments);
    CHECK(frames < 1200);
    return status;
  }

  Pilot theirs;
  Pilot ours;
  std::optional<kiln::net::Session> host;
  int frames = 0;
};

}  // namespace

TEST_CASE_METHOD(Visit,
                 "a guest plays as its own player, hears each tick once, and spares its save") {
  put_file("data/save", "mine");
  host->stop_at(40);
  int runs = 0;
  ours.on_tick = [&] { ++runs; };
  ours.on_after_tick = [&] {
    CHECK(ours.host().stored().has_value() == (ours.sounds > 0));
    ours.host().store(bytes_of("theirs"));
  };
  pilot::Controls heard;
  theirs.on_tick = [&] { heard = theirs.world.input<pilot::Controls>(1); };

  // The host's input keeps changing, and it lets the guest run ahead, so the guest guesses wrong.
  const int status = join({"--code=word", "--ticks=40", "--data=data", "--record=run"}, [&] {
    if (frames == 1) ours.world.input<pilot::Controls>().slot = 7;
    const pilot::Controls input{.move = {static_cast<float>(frames), 0}, .slot = 3};
    if (theirs.own_timeline.now() != 10 || ours.own_timeline.now() >= 14) CHECK(host->tick(input));
  });
  REQUIRE(status == 0);
  CHECK(ours.world.hash() == host->confirmed_hash());
  CHECK((ours.host().player() == 1 && ours.host().seed() == 42));
  CHECK((heard.slot == 7 && ours.tally().slot == 3));
  CHECK(runs > 40);
  CHECK(ours.sounds == 40);
  CHECK(text_of("data/save") == "mine");

  Pilot replayed;
  CHECK(launch(replayed, {"--headless", "--replay=run"}) == 0);
  CHECK((replayed.world.hash() == ours.world.hash() && replayed.host().seed() == 42));
}

TEST_CASE_METHOD(Visit, "a guest is shown the wait, the silence and the loss of its host") {
  settings.menus = true;
  std::vector<std::string> headings;
  const int status = join({"--code=word"}, [&] {
    const bool is_new = headings.empty() || headings.back() != ours.heading;
    if (is_new && !ours.heading.empty() && ours.heading != "Joining" && ours.heading != "Waiting") {
      headings.push_back(ours.heading);
    }
    if (host->confirmed() < 5) CHECK(host->tick());
    if (ours.heading == "No signal") host->leave();
    if (ours.heading == "Disconnected") tap(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE);
  });
  CHECK(status == 1);
  CHECK(headings == std::vector<std::string>{"Connecting", "No signal", "Disconnected"});
}

TEST_CASE_METHOD(Visit, "a wrong code is an error that says so") {
  CHECK(join({"--code=other", "--ticks=5"}, [&] { CHECK(host->tick()); }) == 1);
  CHECK(errors.find("code") != std::string::npos);
  CHECK(ours.sounds == 0);
}

TEST_CASE_METHOD(Desktop, "a game without a timeline cannot go online") {
  CHECK(launch(toy, {"--headless", "--host=127.0.0.1:0"}) == 1);
  CHECK(errors.starts_with("toy: error: online play needs a game that hands over its timeline"));
}

#else

TEST_CASE_METHOD(Desktop, "a game that was built without kiln::net says so") {
  Pilot game;
  CHECK(launch(game, {"--headless", "--host=127.0.0.1:0"}) == 1);
  CHECK(errors.starts_with("toy: error: this game was built without online play"));
}

#endif
