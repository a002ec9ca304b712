// What a game gets from its host: the player's save, flags and an overlay.
#include <kiln/detail/host/overlay.hpp>
#include <kiln/testing/catch.hpp>

#include "../desktop.hpp"

#include <algorithm>

using Catch::Matchers::StartsWith;
using kiln::sdl::Button;
using kiln::sdl::Input;
namespace fs = std::filesystem;

namespace {

/// Pauses for three frames, and then takes single steps.
struct Stepper final : kiln::detail::Overlay {
  void prepare() override { calls += "prepare "; }
  kiln::Result<void> open(SDL_Window& opened, SDL_Renderer& /*renderer*/,
                          const kiln::sdl::Settings& /*settings*/, bool asked) override {
    window = &opened;
    calls += asked ? "inspect " : "open ";
    return {};
  }
  void close() override { calls += "close"; }
  bool handle(const SDL_Event& event) override {
    return event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE;
  }
  int ticks_to_run(int /*due*/) override { return ++frames > 3 ? 1 : 0; }
  void after_tick(std::uint64_t /*allocations*/) override { calls += "tick "; }
  void reserve(SDL_Rect& /*area*/) override {}
  void draw() override { calls += "draw "; }

  SDL_Window* window = nullptr;
  std::string calls;
  int frames = 0;
};

}  // namespace

#ifndef _WIN32  // There, no variable leads away from the user's real folder.
TEST_CASE_METHOD(Desktop, "only a player's own run reaches the player's save") {
  settings.data_name = "Toy";
  put_file("home/Toy/save", "old");
  toy.on_after_tick = [&] { toy.host().store(bytes_of("new")); };
  REQUIRE(in_window(toy, {"--ticks=3", "--record=run"}) == 0);
  CHECK(text_of("home/Toy/save") == "new");

  put_file("home/Toy/save", "newer");
  again.on_after_tick = [&] { again.host().store(bytes_of("lost")); };
  SECTION("a replay has the save that was recorded") {
    CHECK(in_window(again, {"--replay=run", "--data=home/Toy"}) == 0);
    CHECK(again.hash() == toy.hash());
  }
  SECTION("a headless run has none") {
    again.on_tick = [&] { CHECK(again.host().stored().has_value() == (again.ticks > 1)); };
    CHECK(launch(again, {"--headless", "--ticks=2"}) == 0);
  }
  CHECK(text_of("home/Toy/save") == "newer");
}
#endif

TEST_CASE_METHOD(Desktop, "a save that is bad or cannot be read is kept") {
  put_file("data/save.bad-1", "first");
  toy.on_after_tick = [&] { toy.host().store(bytes_of("good")); };
  SECTION("bad") {
    put_file("data/save", "second");
    toy.on_tick = [&] { toy.host().reject_stored(); };
    CHECK(launch(toy, {"--headless", "--ticks=3", "--data=data"}) == 0);
    CHECK(text_of("data/save.bad-2") == "second");
    CHECK_FALSE(toy.host().read_error());
  }
  SECTION("unreadable") {
    put_file("data/save/inner", "second");
    CHECK(launch(toy, {"--headless", "--ticks=3", "--data=data"}) == 0);
    CHECK_THAT(errors, StartsWith("warning: cannot read data/save: "));
    CHECK(toy.host().read_error().value().message().starts_with("cannot read data"));
    CHECK(text_of("data/save.bad-2/inner") == "second");
  }
  CHECK(text_of("data/save") == "good");
  CHECK(text_of("data/save.bad-1") == "first");
  CHECK(std::distance(fs::directory_iterator{"data"}, {}) == 3);
}

TEST_CASE_METHOD(Desktop, "a save that cannot be written is reported once, and the game goes on") {
  put_file("file", "");
  toy.on_after_tick = [&] { toy.host().store(bytes_of("good")); };
  CHECK(launch(toy, {"--headless", "--ticks=3", "--data=file"}) == 0);
#ifdef _WIN32
  const std::string cause = "No such file or directory";
#else
  const std::string cause = "Not a directory";
#endif
  CHECK(errors == "warning: cannot write file/save: creating it failed: " + cause + "\n");
  CHECK(toy.host().store_error().has_value());
}

TEST_CASE_METHOD(Desktop, "a spared save stays as it was, and the game still has what it stores") {
  toy.on_after_tick = [&] {
    if (toy.ticks == 2) kiln::detail::state_of(toy.host()).spares_stored_file = true;
    toy.host().store(bytes_of(std::to_string(toy.ticks)));
  };
  CHECK(launch(toy, {"--headless", "--ticks=4", "--data=data"}) == 0);
  CHECK(text_of("data/save") == "1");
  CHECK(kiln::detail::io::text_of(toy.host().stored().value()) == "4");
  CHECK(errors == "warning: the inspector has changed the game, so this run saves nothing more\n");
}

TEST_CASE_METHOD(Desktop, "the host passes the flags on, and lets the game quit") {
  std::uint32_t threads = 0;
  toy.on_tick = [&] {
    threads = toy.host().executor().threads();
    if (toy.ticks == 4) toy.host().quit();
  };
  CHECK(launch(toy, {"--headless", "--threads=3", "--seed=77", "--debug=1,8"}) == 0);
  CHECK(std::tuple{toy.ticks, threads, toy.host().seed()} == std::tuple{4U, 3U, 77U});
  for (int key = 0; key < 10; ++key) CHECK(toy.host().debug(key) == (key == 1 || key == 8));
}

TEST_CASE_METHOD(Desktop, "Escape quits, unless the game wants it as a button") {
  settings.escape_quits = GENERATE(true, false);
  toy.on_frame = [] { tap(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE); };
  CHECK(in_window(toy, {"--ticks=200"}) == 0);
  CHECK((toy.ticks < 200) == settings.escape_quits);
  CHECK(std::ranges::any_of(toy.inputs, [](Input input) { return input.pressed(Button::pause); }) !=
        settings.escape_quits);
}

TEST_CASE_METHOD(Desktop, "an overlay sees events first, and sets the pace") {
  Stepper stepper;
  kiln::detail::attach(toy.host(), &stepper);
  bool full_screen = false;
  toy.on_frame = [&] {
    full_screen = (SDL_GetWindowFlags(stepper.window) & SDL_WINDOW_FULLSCREEN) != 0;
    if (stepper.frames == 1) tap(SDL_SCANCODE_SPACE, SDLK_SPACE);
    if (stepper.frames != 2) return;
    tap(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE);
    tap(SDL_SCANCODE_F3, SDLK_F3);
    tap(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT);
  };
  CHECK(in_window(toy, {"--ticks=2", "--inspect"}) == 0);
  CHECK(stepper.calls == "prepare inspect draw draw draw tick draw tick draw close");
  CHECK(toy.inputs[0] == Input{});
  CHECK(toy.host().debug(3));
  CHECK(full_screen);

  CHECK(in_window(again, {"--inspect"}) == 1);
  CHECK(errors == "toy: error: this game was built without the inspector\n");
}
