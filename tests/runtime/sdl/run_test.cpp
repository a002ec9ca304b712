#include <kiln/testing/catch.hpp>

#include "handles.hpp"
#include "scripted_game.hpp"

#include <SDL_image.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <new>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace fs = std::filesystem;

namespace {

/// Runs a game as `main` would, in a folder of its own, and keeps what it prints.
struct Program {
  Program() {
    fs::create_directory(folder);
    fs::current_path(folder);
  }

  ~Program() {
    std::error_code ignored;
    fs::current_path(home, ignored);
    fs::remove_all(folder, ignored);
  }

  int run(std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), "bin/toy");
    std::ostringstream out_text;
    std::ostringstream error_text;
    auto* const real_out = std::cout.rdbuf(out_text.rdbuf());
    auto* const real_errors = std::cerr.rdbuf(error_text.rdbuf());
    const int status =
        kiln::sdl::run(game, settings, static_cast<int>(arguments.size()), arguments.data());
    std::cout.rdbuf(real_out);
    std::cerr.rdbuf(real_errors);
    out = out_text.str();
    errors = error_text.str();
    return status;
  }

  fs::path home = fs::current_path();
  fs::path folder = fs::temp_directory_path() / ("kiln-" + std::to_string(std::random_device{}()));
  ScriptedGame game;
  kiln::sdl::Settings settings{.width = 8, .height = 4, .help = "A toy."};
  std::string out;
  std::string errors;
};

std::string text_of(const char* path) {
  std::ostringstream text;
  text << std::ifstream{path}.rdbuf();
  return text.str();
}

}  // namespace

TEST_CASE_METHOD(Program, "the report has the ticks, the hash and the game's own figures") {
  game.on_report = [](kiln::sdl::Report& report) { report.add("a \"b\"\n", -7); };
  REQUIRE(run({"--headless", "--ticks=17", "--report", "a report.json"}) == 0);
  CHECK(text_of("a report.json") == R"({
  "ticks": 17,
  "hash": "fe00000000000011",
  "allocations": 0,
  "a \u0022b\u0022\u000a": -7
}
)");
  CHECK(std::distance(fs::directory_iterator{"."}, {}) == 1);
}

TEST_CASE_METHOD(Program, "every form of new inside a tick is counted, and none outside") {
  game.on_tick = [] {
    constexpr std::align_val_t wide{256};
    void* volatile memory = ::operator new(8);
    ::operator delete(memory);
    memory = ::operator new[](8, std::nothrow);
    ::operator delete[](memory);
    memory = ::operator new(8, wide);
    ::operator delete(memory, wide);
  };
  game.on_draw = [](kiln::sdl::Canvas& canvas) { canvas.text(std::string(100, 'x'), {}); };
  SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
  std::vector arguments{"--ticks", "5", "--report", "report.json"};
  if (GENERATE(true, false)) arguments.push_back("--headless");

  REQUIRE(run(arguments) == 0);
  CHECK(game.ticks == 5);
  CHECK_THAT(text_of("report.json"), Catch::Matchers::EndsWith("\"allocations\": 15\n}\n"));
}

TEST_CASE_METHOD(Program, "a screenshot is a PNG at the window's scale") {
  game.on_draw = [](kiln::sdl::Canvas& canvas) { canvas.clear({0x102030}); };
  REQUIRE(run({"--headless", "--ticks", "0", "--screenshot", "shot.png"}) == 0);
  const kiln::detail::Owned<SDL_Surface> file{IMG_Load("shot.png")};
  REQUIRE(file);
  CHECK(std::vector{file->w, file->h} == std::vector{24, 12});
  const kiln::detail::Owned<SDL_Surface> image{
      SDL_ConvertSurfaceFormat(file.get(), SDL_PIXELFORMAT_ARGB8888, 0)};
  CHECK(*static_cast<const std::uint32_t*>(image->pixels) == 0xff102030);
}

TEST_CASE_METHOD(Program, "a headless run with no length lasts a second of game time") {
  settings.ticks_per_second = 256;
  CHECK(run({"--headless"}) == 0);
  CHECK(game.ticks == 256);
}

TEST_CASE_METHOD(Program, "help describes the game and plays nothing") {
  CHECK(run({"--headless", "--help"}) == 0);
  CHECK(out.starts_with("Usage: toy [options]\n\nA toy.\n\nOptions:\n  --headless"));
  CHECK(game.ticks == 0);
}

TEST_CASE_METHOD(Program, "a wrong call says what is wrong and exits with 2") {
  const auto complaint = [&](const std::vector<const char*>& arguments) {
    CHECK(run(arguments) == 2);
    CHECK(errors.ends_with("\nTry `toy --help`.\n"));
    return errors.substr(0, errors.find('\n'));
  };
  CHECK(complaint({"--tick", "3"}) == "toy: error: unknown argument \"--tick\"");
  CHECK(complaint({"--ticks"}) == "toy: error: --ticks needs a number");
  CHECK(complaint({"--report", "--headless"}) == "toy: error: --report needs a file name");
  CHECK(complaint({"--screenshot="}) == "toy: error: --screenshot needs a file name");
  CHECK(complaint({"--screenshot", "a", "--report", "./a"}).ends_with("name the same file"));
  for (const char* number : {"-1", "1.5", "ten", "18446744073709551616"}) {
    CHECK(complaint({"--ticks", number}).starts_with("toy: error: --ticks needs a whole number"));
  }
}

TEST_CASE_METHOD(Program, "a file that cannot be written is refused before the game is played") {
  const char* flag = GENERATE("--report", "--screenshot");
  CHECK(run({"--headless", flag, "missing/out"}) == 1);
  CHECK(errors == "toy: error: cannot write missing/out: No such file or directory\n");
  CHECK(run({"--headless", flag, "."}) == 1);
  CHECK(errors == "toy: error: cannot write .: Is a directory\n");
  CHECK(game.ticks == 0);
}

TEST_CASE_METHOD(Program, "a run that fails leaves the old files whole") {
  std::ofstream{"old"} << "kept";
  game.on_draw = [](kiln::sdl::Canvas& canvas) { canvas.sprite("ghost", {}); };
  CHECK(run({"--headless", "--screenshot", "old"}) == 1);
  CHECK(errors == "toy: error: the art has no sprite named \"ghost\"\n");

  game.on_report = [](kiln::sdl::Report& report) { report.add("ticks", 1); };
  CHECK(run({"--headless", "--report", "old"}) == 1);
  CHECK(errors == "toy: error: the report has \"ticks\" twice\n");
  CHECK(text_of("old") == "kept");
}

TEST_CASE_METHOD(Program, "a link is written through, not replaced") {
  fs::create_symlink("target", "link");
  CHECK(run({"--headless", "--report", "link"}) == 0);
  CHECK(fs::is_symlink("link"));
  CHECK(text_of("target").starts_with("{\n  \"ticks\": 60,"));
}

TEST_CASE_METHOD(Program, "a game that cannot start says why") {
  std::string reason;
  SECTION("its own error") {
    game.started = kiln::Error{"no room"};
    reason = "no room";
  }
  SECTION("bad settings") {
    settings.ticks_per_second = 0;
    reason = "Settings::ticks_per_second is 0, but must be from 1 to 10000";
  }
  SECTION("too many players") {
    settings.players = 3;
    reason = "Settings::players is 3, but must be from 1 to 2";
  }
  SECTION("bad art") {
    settings.art = "sprite a";
    reason = "art, line 2: a has no pixels";
  }
  CHECK(run({"--headless"}) == 1);
  CHECK(errors == "toy: error: " + reason + "\n");
  CHECK(game.ticks == 0);
}
