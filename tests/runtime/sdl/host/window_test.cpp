// The window as a player meets it: its size, full screen, the menus and the seed.
#include <fixtures/preferences1.hpp>
#include <kiln/detail/host/overlay.hpp>
#include <kiln/testing/catch.hpp>

#include "../desktop.hpp"

#include <set>
#include <utility>

namespace {

/// Gives a test the window, and the picture's place in it.
struct Onlooker final : kiln::detail::Overlay {
  kiln::Result<void> open(SDL_Window& opened, SDL_Renderer& /*renderer*/,
                          const kiln::sdl::Settings& /*settings*/, bool /*asked*/) override {
    window = &opened;
    return {};
  }
  void close() override {}
  bool handle(const SDL_Event& /*event*/) override { return false; }
  int ticks_to_run(int due) override { return due; }
  void after_tick(std::uint64_t /*allocations*/) override {}
  void reserve(SDL_Rect& /*area*/) override {}
  void note_picture(const SDL_Rect& place, kiln::Vec2 /*view*/) override { picture = place; }
  void draw() override {}

  SDL_Window* window = nullptr;
  SDL_Rect picture{};
};

struct Player : Desktop {
  using Step = std::function<void()>;

  /// Takes a step in every third frame, and then closes the window.
  void play(const std::vector<Step>& steps, const std::vector<const char*>& arguments = {}) {
    kiln::detail::attach(toy.host(), &onlooker);
    toy.on_frame = [&, frame = std::size_t{0}]() mutable {
      if (++frame % 3 != 0) return;
      if (frame / 3 <= steps.size()) {
        steps[frame / 3 - 1]();
      } else {
        SDL_Event quit{.type = SDL_QUIT};
        SDL_PushEvent(&quit);
      }
    };
    REQUIRE(in_window(toy, arguments) == 0);
  }

  void announce(SDL_WindowEventID change) const {
    SDL_Event event{};
    event.window.type = SDL_WINDOWEVENT;
    event.window.windowID = SDL_GetWindowID(onlooker.window);
    event.window.event = static_cast<Uint8>(change);
    SDL_PushEvent(&event);
  }

  bool is_fullscreen() const {
    const bool is_so = (SDL_GetWindowFlags(onlooker.window) & SDL_WINDOW_FULLSCREEN) != 0;
    CHECK(toy.host().fullscreen() == is_so);
    return is_so;
  }

  /// Whether there have been ticks since the last call.
  bool has_ticked() { return std::exchange(ticks_seen, toy.ticks) != toy.ticks; }

  Onlooker onlooker;
  std::size_t ticks_seen = 0;
};

}  // namespace

TEST_CASE_METHOD(Player, "the window is never smaller than the picture, which can fill it") {
  settings.fractional_scale = GENERATE(false, true);
  play({[&] { SDL_SetWindowSize(onlooker.window, 20, 10); },
        [&] {
          CHECK(onlooker.picture.w == (settings.fractional_scale ? 20 : 16));
          SDL_SetWindowSize(onlooker.window, 1, 1);
        },
        [&] {
          SDL_Point size{};
          SDL_GetWindowSize(onlooker.window, &size.x, &size.y);
          CHECK(std::pair{size.x, size.y} == std::pair{8, 4});
        }});
}

TEST_CASE_METHOD(Player, "the flag, the game and F11 all set the same full screen") {
  play({[&] {
          CHECK(is_fullscreen());
          toy.host().set_fullscreen(false);
        },
        [&] {
          CHECK_FALSE(is_fullscreen());
          tap(SDL_SCANCODE_F11, SDLK_F11);
        },
        [&] { CHECK(is_fullscreen()); }},
       {"--fullscreen", "--data=data"});
  CHECK_FALSE(std::filesystem::exists("data/preferences.txt"));
}

TEST_CASE_METHOD(Player, "preferences are kept for a game that asks") {
  settings.keep_preferences = true;
  const Step turn_down = [&] {
    toy.host().set_volume(7);
    for (int step = 0; step < 7; ++step) toy.host().set_volume(toy.host().volume() - 0.1F);
    toy.host().set_fullscreen(true);
  };
  const Step expect_kept = [&] { CHECK((is_fullscreen() && toy.host().volume() == 0.3F)); };

  SECTION("they are written") {
    play({turn_down}, {"--data=data"});
    CHECK(text_of("data/preferences.txt") == fixtures::preferences1);
  }
  SECTION("version 1 is read") {
    put_file("data/preferences.txt", fixtures::preferences1);
    play({expect_kept}, {"--data=data"});
    CHECK(errors.empty());
  }
  SECTION("a bad line in an edited file spoils no other") {
    put_file("data/preferences.txt",
             "\xef\xbb\xbfvolume\t30 # quiet\r\nvolume 101\r\nfullscreen yes");
    play({expect_kept}, {"--data=data"});
    CHECK(errors ==
          "warning: data/preferences.txt:2: volume needs a whole number from 0 to 100; the line is "
          "ignored\n");
  }
  SECTION("a newer file is left alone") {
    put_file("data/preferences.txt", "kiln-preferences 2\n");
    play({turn_down}, {"--data=data"});
    CHECK(text_of("data/preferences.txt") == "kiln-preferences 2\n");
  }
}

TEST_CASE_METHOD(Player, "a minimized game waits, if it asks to") {
  settings.pause_when_minimized = GENERATE(false, true);
  play({[&] { announce(SDL_WINDOWEVENT_MINIMIZED); }, [&] { CHECK(has_ticked()); },
        [&] {
          CHECK(has_ticked() != settings.pause_when_minimized);
          announce(SDL_WINDOWEVENT_RESTORED);
        },
        [&] { CHECK(has_ticked()); }});
}

TEST_CASE_METHOD(Player, "menus hold the game at its title and in a pause, and keep their keys") {
  settings.menus = true;
  const auto expect_then = [&](const char* heading, SDL_Scancode place, SDL_Keycode key) -> Step {
    return [this, heading, place, key] {
      CHECK(std::exchange(toy.heading, "") == heading);
      tap(place, key);
    };
  };
  const Step settle = [&] {
    has_ticked();
    toy.heading.clear();
  };
  const Step expect_still = [&] { CHECK_FALSE(has_ticked()); };
  const Step expect_ticks = [&] { CHECK(has_ticked()); };
  play({expect_then("Kiln", SDL_SCANCODE_ESCAPE, SDLK_ESCAPE), expect_still,
        expect_then("Kiln", SDL_SCANCODE_SPACE, SDLK_SPACE), settle,
        expect_then("", SDL_SCANCODE_Q, SDLK_q), expect_ticks,
        expect_then("", SDL_SCANCODE_ESCAPE, SDLK_ESCAPE), settle,
        expect_then("Paused", SDL_SCANCODE_X, SDLK_x), expect_still,
        expect_then("Paused", SDL_SCANCODE_ESCAPE, SDLK_ESCAPE), expect_ticks,
        [] { tap(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE); },
        expect_then("Paused", SDL_SCANCODE_Q, SDLK_q), [] { FAIL_CHECK("Q did not quit"); }});
  CHECK(std::ranges::count(toy.inputs, kiln::sdl::Input{}) == std::ssize(toy.inputs));
}

TEST_CASE_METHOD(Player, "a gamepad works the menus, and minimizing opens the pause") {
  settings.menus = settings.pause_when_minimized = true;
  const auto push = [](SDL_GameControllerButton button) -> Step {
    return [button] {
      SDL_Event event{};
      event.cbutton.type = SDL_CONTROLLERBUTTONDOWN;
      event.cbutton.button = static_cast<Uint8>(button);
      SDL_PushEvent(&event);
    };
  };
  const Step expect_ticks = [&] { CHECK(has_ticked()); };
  play({push(SDL_CONTROLLER_BUTTON_A), expect_ticks, [&] { announce(SDL_WINDOWEVENT_MINIMIZED); },
        [&] { announce(SDL_WINDOWEVENT_RESTORED); }, expect_ticks,
        [&] { CHECK((!has_ticked() && toy.heading == "Paused")); },
        push(SDL_CONTROLLER_BUTTON_START), expect_ticks, push(SDL_CONTROLLER_BUTTON_START),
        push(SDL_CONTROLLER_BUTTON_BACK), [] { FAIL_CHECK("Back did not quit"); }});
}

TEST_CASE_METHOD(Player, "only open-ended play gets a fresh seed, and its recording has it") {
  settings.fresh_seed = true;
  const auto seed_with = [&](const std::vector<const char*>& arguments) {
    toy = {};
    play({}, arguments);
    return toy.host().seed();
  };
  const std::set seeds{seed_with({}), seed_with({}), seed_with({"--record=run"})};
  const std::uint64_t recorded = toy.host().seed();
  CHECK(seeds.size() == 3);
  CHECK(seed_with({"--replay=run"}) == recorded);
  CHECK(seed_with({"--seed=5"}) == 5);
  CHECK(seed_with({"--ticks=2"}) == 0);
  CHECK(seed_with({"--headless"}) == 0);
  settings.fresh_seed = false;
  CHECK(seed_with({}) == 0);
}
