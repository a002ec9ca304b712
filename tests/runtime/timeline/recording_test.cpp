#include <kiln/detail/io/whole_file.hpp>
#include <kiln/testing/catch.hpp>

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <csignal>
#include <filesystem>
#include <random>
#include <stdexcept>

#include "../core/support/allocations.hpp"
#include "hunt.hpp"
#include "said.hpp"

namespace {

namespace io = kiln::detail::io;
namespace tl = kiln::detail::timeline;
using hunt::Game, hunt::said;

struct TempFile {
  TempFile() = default;
  TempFile(const TempFile&) = delete;
  TempFile& operator=(const TempFile&) = delete;
  ~TempFile() { std::filesystem::remove(io::path_of(path)); }

  [[nodiscard]] io::Bytes read() const { return *io::read_whole(path, tl::max_file_size); }

  std::string path = io::utf8_of(std::filesystem::temp_directory_path()) + "/kiln-hunt-" +
                     std::to_string(std::random_device{}());
};

io::Bytes recording_of(std::uint64_t ticks) {
  Game game;
  game.timeline.record().value();
  game.play(ticks);
  return *game.driver().recording_bytes();
}

kiln::Result<void> play_bytes(Game& game, const io::Bytes& bytes) {
  return tl::decode(bytes, "it").and_then([&](const tl::Recording& recording) {
    return game.driver().play(recording);
  });
}

/// Replays the file in a new game, which must end as `game` was at that tick.
void expect_replay(const std::string& path, const Game& game, std::uint64_t last_tick) {
  Game again;
  REQUIRE(said(again.timeline.play(path)) == "ok");
  CHECK(said(again.play_out()) == "ok");
  CHECK(again.timeline.now() == last_tick);
  CHECK(again.world.hash() == game.hashes.at(last_tick));
}

}  // namespace

TEST_CASE("a tick is counted, clears every press, and passes on its function's error") {
  hunt::World world;
  kiln::Timeline timeline{world, []() -> kiln::Result<void> { return kiln::Error{"no"}; }};
  hunt::Controls& controls = world.input<hunt::Controls>(1);
  controls = {.fire = {true, true}, .extras = {{true, true}}};
  CHECK(said(timeline.tick()) == "no");
  CHECK(timeline.now() == 1);
  CHECK(controls == hunt::Controls{.fire = {.held = true}, .extras = {{.held = true}}});
}

TEST_CASE("a timeline refuses to be driven from inside a tick") {
  Game game;
  game.extra = [&] {
    CHECK(said(game.timeline.tick()) == "cannot tick inside a tick");
    CHECK(said(game.timeline.record()) == "cannot record inside a tick");
    CHECK(said(game.timeline.rewind_to(0)) == "cannot rewind inside a tick");
  };
  game.play(1);
}

TEST_CASE("a recording replays from the tick at which it began, whatever the player does") {
  const TempFile file;
  Game game;
  CHECK(said(game.timeline.save_recording(file.path)).starts_with("nothing has been recorded"));
  game.play(25);
  game.driver().sections = {{"seed", io::Bytes(3)}, {"empty", {}}};
  game.timeline.record().value();
  game.play(100);
  game.timeline.save_recording(io::path_of(file.path)).value();
  CHECK(tl::decode(file.read(), "it")->sections == game.driver().sections);

  game.timeline.play(file.path).value();
  CHECK_FALSE(game.timeline.recording());
  CHECK(game.timeline.now() == 25);
  game.style = 1;
  while (game.timeline.playing()) {
    game.steer();
    REQUIRE(said(game.timeline.tick()) == "ok");
    REQUIRE(game.world.hash() == game.hashes.at(game.timeline.now()));
  }
  CHECK(game.timeline.now() == 125);
}

TEST_CASE("the recordings of version 2 still play, complete or cut off by a crash") {
  for (const char* name : {"/version2.replay", "/version2_crashed.replay"}) {
    Game game;
    REQUIRE(said(game.timeline.play(KILN_FIXTURES + std::string{name})) == "ok");
    CHECK(said(game.play_out()) == "ok");
    CHECK(game.timeline.now() == 60);
    CHECK(game.world.resource<hunt::Score>().shots == 17);
  }
}

TEST_CASE("a divergence names its first tick and ends the replay") {
  Game game;
  play_bytes(game, recording_of(60)).value();
  SECTION("in a tick") {
    game.extra = [&] {
      if (game.timeline.now() >= 36) ++game.world.resource<hunt::Score>().shots;
    };
  }
  SECTION("between two") {
    for (int tick = 0; tick < 36; ++tick) game.timeline.tick().value();
    ++game.world.resource<hunt::Score>().shots;
  }
  CHECK(said(game.play_out()).starts_with("the replay diverges at tick 37: the hash is "));
  CHECK_FALSE(game.timeline.playing());
}

TEST_CASE("after an announced edit a replay goes on unchecked") {
  Game game;
  std::string warned;
  game.driver().warn = [&](const kiln::Error& error) { warned += error.message(); };
  play_bytes(game, recording_of(20)).value();
  ++game.world.resource<hunt::Score>().shots;
  game.timeline.note_edit("a cheat");
  CHECK(said(game.play_out()) == "ok");
  CHECK(game.timeline.now() == 20);
  CHECK(warned == "the replay is not checked after tick 0: a cheat");
}

TEST_CASE("a recording ends before a change from outside, and is valid up to there") {
  const TempFile file;
  Game game;
  game.timeline.record().value();
  game.play(10);
  const std::uint64_t before = game.world.hash();
  std::string expected = "ok";
  SECTION("announced") {
    game.world.clear();
    game.timeline.note_edit();
  }
  SECTION("announced inside a tick") {
    game.extra = [&] { game.timeline.note_edit(); };
  }
  SECTION("a system that is switched off") {
    game.driver().switch_system(1, false);
    CHECK(said(game.timeline.record()) == "cannot record while Fly is switched off");
  }
  SECTION("unannounced") {
    game.world.clear();
    expected = "the recording ends at tick 10: the world changed between two ticks";
  }
  game.play(5);
  game.hashes[10] = before;
  CHECK_FALSE(game.timeline.recording());
  CHECK(said(game.timeline.save_recording(file.path)) == expected);
  expect_replay(file.path, game, 10);
}

TEST_CASE("a tick that throws is the last of its recording") {
  Game game;
  game.timeline.record().value();
  game.play(3);
  game.extra = [] { throw std::runtime_error{"oops"}; };
  CHECK_THROWS(game.timeline.tick());
  game.extra = [] {};
  game.play(3);
  CHECK(tl::decode(*game.driver().recording_bytes(), "it")->ticks == 4);
}

TEST_CASE("ticks after a rewind replace those that were recorded, in the file too") {
  const TempFile file;
  Game game;
  game.timeline.keep_history();
  game.timeline.record(file.path).value();
  game.play(50);
  game.timeline.rewind_to(20).value();
  game.style = 1;
  game.play(10);
  expect_replay(file.path, game, 30);
  game.timeline.stop_recording().value();
  CHECK(file.read() == *game.driver().recording_bytes());
  expect_replay(file.path, game, 30);
}

TEST_CASE("a replay can be rewound, and recorded again") {
  const io::Bytes bytes = recording_of(40);
  Game game;
  game.timeline.keep_history();
  play_bytes(game, bytes).value();
  game.timeline.record().value();
  for (int tick = 0; tick < 30; ++tick) game.timeline.tick().value();
  game.timeline.rewind_to(7).value();
  CHECK(said(game.play_out()) == "ok");
  CHECK(*game.driver().recording_bytes() == bytes);
}

#ifndef _WIN32  // It has no fork.
TEST_CASE("a streamed recording holds the tick in which its process was killed") {
  const TempFile file;
  const pid_t child = fork();
  REQUIRE(child >= 0);
  Game game;
  if (child == 0) {
    game.extra = [&] {
      if (game.timeline.now() == 76) kill(getpid(), SIGKILL);
    };
    if (game.timeline.record(file.path)) game.play(100);
    _exit(1);
  }
  int status = 0;
  waitpid(child, &status, 0);
  REQUIRE((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
  game.play(77);
  expect_replay(file.path, game, 77);
}
#endif

TEST_CASE("a streamed recording may be cut anywhere after its start, but not changed") {
  const TempFile file;
  Game game;
  game.timeline.record(file.path).value();
  const std::size_t start = file.read().size();
  game.play(8);
  io::Bytes bytes = file.read();
  std::uint64_t ticks = 0;
  for (std::size_t size = start; size <= bytes.size(); ++size) {
    const auto cut = tl::decode(std::span{bytes}.first(size), "it");
    REQUIRE((cut && cut->ticks >= ticks));
    ticks = cut->ticks;
  }
  CHECK(ticks == 8);
  for (std::byte& byte : std::span{bytes}.subspan(start)) {
    byte ^= std::byte{0x40};
    REQUIRE_FALSE(tl::decode(bytes, "it"));
    byte ^= std::byte{0x40};
  }
  bytes.resize(bytes.size() + 100);
  CHECK(tl::decode(bytes, "it")->ticks == 8);
}

TEST_CASE("every cut and every changed byte of a complete recording is refused") {
  io::Bytes bytes = recording_of(8);
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    REQUIRE_FALSE(tl::decode(std::span{bytes}.first(at), "it"));
    bytes[at] ^= std::byte{0x10};
    REQUIRE_FALSE(tl::decode(bytes, "it"));
    bytes[at] ^= std::byte{0x10};
  }
}

TEST_CASE("a recording that cannot be played says why, and changes nothing") {
  const io::Bytes sound = recording_of(8);
  Game game;
  game.timeline.record().value();
  game.play(12);
  const auto refusal = [&](const io::Bytes& bytes) {
    const std::string message = said(play_bytes(game, bytes));
    CHECK(game.world.hash() == game.hashes.at(12));
    CHECK((game.timeline.now() == 12 && game.timeline.recording() && !game.timeline.playing()));
    return message;
  };
  const auto with_byte = [&](std::size_t at, std::uint8_t byte) {
    io::Bytes bytes = sound;
    bytes[at] = std::byte{byte};
    return refusal(bytes);
  };
  const auto changed = [&](auto change) {
    tl::Recording recording = *tl::decode(sound, "it");
    change(recording);
    return refusal(encode(recording));
  };
  const auto has = [](const std::string& text, const char* part) {
    return text.find(part) != std::string::npos;
  };
  CHECK(refusal({}) == "it is empty");
  CHECK(refusal({sound.begin(), sound.end() - 1}).starts_with("it is truncated"));
  CHECK(with_byte(4, 'S') == "it is not a Kiln recording");
  CHECK(with_byte(8, 1) == "it has version 1, which only the SDL layer plays");
  CHECK(with_byte(8, 3).starts_with("it was written by a newer Kiln"));
  CHECK(with_byte(40, 0xFF) == "it is damaged: a block's checksum is wrong");
  CHECK(changed([](auto& it) { it.log.pop_back(); }) == "it is damaged: a tick is malformed");
  CHECK(has(changed([](auto& it) { it.game = "golf"; }), "from another game"));
  CHECK(has(changed([](auto& it) { it.tables = 1; }), "other tables"));
  CHECK(has(changed([](auto& it) { it.layout[0] = '3'; }), "another number of players"));
  CHECK(has(changed([](auto& it) { it.save.pop_back(); }), "the save is truncated"));
  CHECK(has(changed([](auto& it) { ++it.first_hash; }), "loads differently"));
  CHECK(said(game.timeline.play("no such file")).starts_with("cannot read no such file"));
}

TEST_CASE("a file that cannot be written is refused before anything is recorded") {
  Game game;
  game.timeline.record().value();
  CHECK(said(game.timeline.record("no/such/folder/a.replay")).starts_with("cannot write no/such"));
  CHECK(game.timeline.recording());
}

TEST_CASE("ticks allocate nothing, with all that a timeline does switched on") {
  const TempFile file;
  Game game;
  game.timeline.record(file.path).value();
  game.timeline.check_determinism(3);
  game.play(1);
  game.timeline.keep_history({.ticks = 10});
  game.play(30);
  const std::size_t before = support::allocations();
  for (int tick = 0; tick < 50; ++tick) {
    game.world.input<hunt::Controls>().move.x = static_cast<float>(tick);
    game.timeline.tick().value();
  }
  CHECK(support::allocations() == before);
}
