#include <kiln/detail/sdl_handles.hpp>
#include <kiln/detail/version.hpp>
#include <kiln/testing/catch.hpp>

#include "../scripted_game.hpp"
#include "../terminal.hpp"

#include <SDL_image.h>

#include <filesystem>
#include <fstream>
#include <new>
#include <string>
#include <vector>

namespace fs = std::filesystem;

namespace {

struct Program : Terminal {
  int run(const std::vector<const char*>& arguments) { return launch(game, arguments); }

  ScriptedGame game;
};

}  // namespace

TEST_CASE_METHOD(Program, "the report has the ticks, the hash and the game's own figures") {
  game.on_report = [](kiln::sdl::Report& report) {
    report.add("a \"b\"\n", -7);
    report.add("outcome", "\"won\"");
  };
  REQUIRE(run({"--headless", "--ticks=17", "--report", "a report.json"}) == 0);
  CHECK(text_of("a report.json") == R"({
  "ticks": 17,
  "hash": "fe00000000000011",
  "allocations": 0,
  "a \u0022b\u0022\u000a": -7,
  "outcome": "\u0022won\u0022"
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

TEST_CASE_METHOD(Program, "the version is the game's and Kiln's") {
  settings.title = "Toy";
  CHECK(run({"--version"}) == 0);
  CHECK(out == "Toy (Kiln " KILN_RUNTIME_VERSION ")\n");
  settings.version = "1.2";
  CHECK(run({"--version"}) == 0);
  CHECK(out == "Toy 1.2 (Kiln " KILN_RUNTIME_VERSION ")\n");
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
  CHECK(complaint({"--record", "a", "--replay", "a"}).ends_with("name the same file"));
  CHECK(complaint({"--replay=a", "--seed=1"}).ends_with("--replay, which has its own"));
  CHECK(complaint({"--hash-every=1"}).ends_with("needs --record"));
  CHECK(complaint({"--threads=0"}).ends_with("from 1 to 256, not \"0\""));
  CHECK(complaint({"--debug=1,9"}).ends_with("from 1 to 8, as in 1,3, not \"1,9\""));
  CHECK(complaint({"--inspect", "--headless"}).ends_with("needs a window, not --headless"));
  CHECK(complaint({"--fullscreen", "--headless"}).ends_with("needs a window, not --headless"));
  CHECK(complaint({"--code=a"}).ends_with("--code needs --host or --join"));
  CHECK(complaint({"--spectate"}).ends_with("--spectate needs --join"));
  CHECK(complaint({"--join=127.0.0.1:1"}).ends_with("needs the host's --code"));
  CHECK(complaint({"--join=127.0.0.1:1", "--seed=1"}).ends_with("which takes the host's"));
  CHECK(complaint({"--host=127.0.0.1:1", "--join=127.0.0.1:1"}).ends_with("cannot go with --join"));
  CHECK(complaint({"--host=127.0.0.1:1", "--replay=a"}).ends_with("with --host or --join"));
  for (const char* place : {"7777", "127.0.0.1", "127.0.0.1:0", "127.0.0.1:65536", ":1", ""}) {
    CHECK(complaint({"--join", place}).starts_with("toy: error: --join needs ADDRESS:PORT, as in"));
  }
  for (const char* number : {"-1", "1.5", "ten", "18446744073709551616"}) {
    CHECK(complaint({"--ticks", number}).starts_with("toy: error: --ticks needs a whole number"));
  }
}

TEST_CASE_METHOD(Program, "a file that cannot be written is refused before the game is played") {
  const char* flag = GENERATE("--report", "--screenshot", "--record");
  CHECK(run({"--headless", flag, "missing/out"}) == 1);
  CHECK(errors == "toy: error: cannot write missing/out: No such file or directory\n");
  CHECK(run({"--headless", flag, "."}) == 1);
  CHECK(errors == "toy: error: cannot write .: Is a directory\n");
  CHECK(game.ticks == 0);
}

TEST_CASE_METHOD(Program, "a run that fails leaves the old files whole") {
  std::ofstream{"old"} << "kept";
  game.on_draw = [](kiln::sdl::Canvas& canvas) { canvas.text("a", {}, {.scale = 0}); };
  CHECK(run({"--headless", "--screenshot", "old"}) == 1);
  CHECK(errors == "toy: error: text scale 0 is not from 1 to 256\n");

  game.on_report = [](kiln::sdl::Report& report) { report.add("ticks", 1); };
  CHECK(run({"--headless", "--report", "old"}) == 1);
  CHECK(errors == "toy: error: the report has \"ticks\" twice\n");
  CHECK(text_of("old") == "kept");
}

#ifndef _WIN32  // MinGW's library has no symbolic links.
TEST_CASE_METHOD(Program, "a link is written through, not replaced") {
  if (GENERATE(false, true)) std::ofstream{"target"} << "old";
  fs::create_symlink("target", "link");
  CHECK(run({"--headless", "--report", "link"}) == 0);
  CHECK(fs::is_symlink("link"));
  CHECK(text_of("target").starts_with("{\n  \"ticks\": 60,"));
}
#endif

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
