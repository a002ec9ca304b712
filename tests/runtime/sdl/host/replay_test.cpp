#include <kiln/detail/io/checksum.hpp>
#include <kiln/jobs.hpp>
#include <kiln/testing/catch.hpp>

#include <fixtures/replay_version1.hpp>

#include "../desktop.hpp"

using Catch::Matchers::EndsWith;
using Catch::Matchers::StartsWith;
using kiln::sdl::Button;
using kiln::sdl::Input;
using kiln::sdl::Recorder;
using kiln::sdl::Replay;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

Input random_input(std::mt19937& random) {
  Input input;
  for (int player = 0; player < kiln::sdl::max_players; ++player) {
    Input part;
    const auto button = [&] { return static_cast<Button>(random() % 8); };
    if (random() % 2 == 0) part.hold(button());
    if (random() % 4 == 0) part.press(button());
    if (const auto stick = random(); stick % 3 == 0) {
      part.tilt(static_cast<std::int8_t>(stick >> 8U), static_cast<std::int8_t>(stick >> 16U));
    }
    input.set_player(player, part);
  }
  return input;
}

/// The file of a toy that is played at random.
std::string record(Toy& toy, std::size_t ticks, const kiln::sdl::RecordOptions& options = {}) {
  std::mt19937 random{static_cast<std::uint32_t>(ticks)};
  Recorder recorder = Recorder::start(toy, "Kiln", options).value();
  for (Input input; toy.ticks < ticks; recorder.tick(input)) {
    if (random() % 4 == 0) input = random_input(random);
  }
  const auto bytes = recorder.bytes().value();
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::string refusal(std::string_view file) {
  const auto replay = Replay::from_bytes(bytes_of(file));
  return replay ? "opened" : std::string{replay.error().message()};
}

/// A file whose header is right for this body.
std::string sealed(const std::string& body) {
  std::string file = "KILNPLAY";
  const auto size = static_cast<std::uint32_t>(body.size());
  for (const std::uint32_t word : {1U, size, kiln::detail::io::crc32(bytes_of(body))}) {
    for (unsigned shift = 0; shift < 32; shift += 8) file += static_cast<char>(word >> shift);
  }
  return file + body;
}

}  // namespace

TEST_CASE("a replay repeats every input, the seed and the stored file") {
  const auto ticks = GENERATE(as<std::size_t>{}, 0, 1, 29, 30, 31, 900);
  kiln::sdl::RecordOptions options{.origin = {.seed = UINT64_MAX - ticks}};
  if (const int size = GENERATE(-1, 0, 200); size >= 0) {
    options.origin.stored.emplace(static_cast<std::size_t>(size), std::byte{0xfe});
  }
  Toy toy;
  const Replay replay = Replay::from_bytes(bytes_of(record(toy, ticks, options))).value();
  CHECK(replay.ticks() == ticks);

  Toy again;
  REQUIRE(replay.play(again));
  CHECK(again.ticks == ticks);
  CHECK(again.inputs == toy.inputs);
  CHECK(again.hash() == toy.hash());
}

TEST_CASE("the recording of version 1 still plays") {
  const Replay replay = Replay::from_bytes(bytes_of(fixtures::replay_version1)).value();
  Toy toy;
  REQUIRE(replay.play(toy));
  CHECK(replay.title() == "Toy");
  CHECK(toy.host().seed() == 0x0123456789abcdef);
  CHECK(toy.ticks == 205);
  CHECK(toy.inputs[1] == Input{}.press(Button::pause));
  CHECK(toy.inputs[201] == Input{}.hold(Button::left));
  CHECK(toy.inputs[204] == Input{}.set_player(1, Input{}.press(Button::action).tilt(-127, 64)));
}

TEST_CASE("an input that does not change takes no room") {
  Toy toy;
  Recorder recorder = Recorder::start(toy, "", {.hash_interval = 5000}).value();
  while (toy.ticks < 5000) recorder.tick(Input{}.hold(Button::left));
  CHECK(recorder.bytes()->size() < 60);
}

TEST_CASE("a replay that diverges names the first tick found to differ") {
  const auto [slip, interval, message] = GENERATE(table<std::size_t, std::uint32_t, std::string>({
      {0, 30, "0 (the game starts differently)"},
      {31, 30, "60 (it matched at tick 30)"},
      {31, 1, "31 (it matched at tick 30)"},
      {100, 30, "100 (it matched at tick 90)"},
  }));
  Toy toy;
  const auto replay = Replay::from_bytes(bytes_of(record(toy, 100, {.hash_interval = interval})));
  Toy again;
  again.on_tick = [&again, at = slip] { again.state += again.ticks == at ? 1 : 0; };
  again.on_tick();
  CHECK_THAT(std::string{replay->play(again).error().message()},
             StartsWith("the replay diverges at tick " + message + ": the hash is "));
}

TEST_CASE("a test plays a recording with its own checks and threads") {
  Toy toy;
  const auto replay = Replay::from_bytes(bytes_of(record(toy, 100)));
  Toy again;
  kiln::JobRunner jobs{2};
  const auto check = [&](std::uint64_t ticks) -> kiln::Result<void> {
    ++again.state;
    if (ticks == 70) return kiln::Error{"threads: ", again.host().executor().threads()};
    return {};
  };
  const auto played =
      replay->play(again, {.check = check, .executor = &jobs, .compare_hashes = false});
  CHECK(played.error().message() == "threads: 2");
  CHECK(again.ticks == 70);
}

TEST_CASE("a game that quits before the recording's end has diverged") {
  Toy toy;
  const auto replay = Replay::from_bytes(bytes_of(record(toy, 100)));
  Toy again;
  again.on_tick = [&] { again.host().quit(); };
  CHECK(replay->play(again).error().message() ==
        "the replay diverges at tick 1: the game quit, but the recording has 100 ticks");
}

TEST_CASE("a bot's recording of a disturbed game is refused") {
  Toy toy;
  Recorder recorder = Recorder::start(toy, "Toy").value();
  recorder.tick({});
  toy.host().disturb("a cheat");
  recorder.tick({});
  CHECK(recorder.bytes().error().message() == "cannot record past tick 1: a cheat");
}

TEST_CASE("every cut and every flipped bit of a recording is refused") {
  const std::string file{fixtures::replay_version1};
  CHECK(refusal("") == "the recording is empty");
  for (std::size_t size = 1; size < file.size(); ++size) {
    REQUIRE_THAT(refusal(file.substr(0, size)), StartsWith("the recording is truncated: "));
  }
  for (std::size_t bit = 0; bit < file.size() * 8; ++bit) {
    std::string flipped = file;
    flipped[bit / 8] = static_cast<char>(flipped[bit / 8] ^ (1 << (bit % 8)));
    REQUIRE(refusal(flipped) != "opened");
  }
  CHECK(refusal(file + "x") == "the recording is damaged: bytes follow its end");
  CHECK(refusal("\x89PNG") == "the recording is not a Kiln recording");
  CHECK(refusal("KILNPLAY\3\0\0\0"s + file.substr(12)) ==
        "the recording was written by a newer Kiln: it has version 3, and this program reads up "
        "to 2");
}

TEST_CASE("a recording that contradicts itself is refused, whatever its checksum") {
  const auto with = [](const std::string& rest, std::size_t hashes = 2) {
    return refusal(sealed(std::string(10, '\0') + rest + std::string(8 * hashes, '\0')));
  };
  CHECK(with("\1\2\1\0\1"s) == "opened");
  CHECK_THAT(with("\1\2\1\0\1"s, 1), EndsWith("its hashes do not match its length"));
  CHECK_THAT(with("\1\2\1\0\0"s), EndsWith("its hash interval is zero"));
  CHECK_THAT(with("\2\2\1\0\2"s), EndsWith("its inputs do not add up to its length"));
  CHECK_THAT(with("\1\2\0\0\1"s), EndsWith("an input lasts no ticks"));
  CHECK_THAT(with("\1\2\1\x40\1"s), EndsWith("an input has unknown parts"));
  CHECK_THAT(with("\1\3\1\2\1\1"s), EndsWith("a button is pressed but not held"));
  CHECK_THAT(with("\1\5\1\1\x80\x80\4\1"s), EndsWith("an input has unknown buttons"));
  CHECK_THAT(with("\1\x7f"s), EndsWith("a part runs past its end"));
  CHECK_THAT(with("\xff\xff\xff\xff\x7f"s), EndsWith("it has too many ticks"));
  CHECK_THAT(with("\xff\xff\xff\xff\xff\1"s), EndsWith("a number is too long"));
}

TEST_CASE_METHOD(Desktop, "what is played in a window replays with and without one") {
  toy.on_frame = [] { tap(SDL_SCANCODE_SPACE, SDLK_SPACE); };
  REQUIRE(in_window(toy, {"--ticks=70", "--seed=9", "--record", "a é.run", "--report=a"}) == 0);
  CHECK(toy.inputs[0].pressed(Button::action));

  std::vector arguments{"--replay", "a é.run", "--report=b", "--record=copy"};
  if (GENERATE(true, false)) arguments.push_back("--headless");
  again.on_frame = [] { tap(SDL_SCANCODE_X, SDLK_x); };
  REQUIRE(in_window(again, arguments) == 0);
  CHECK(text_of("b") == text_of("a"));
  CHECK_THAT(text_of("a"), EndsWith("\"allocations\": 0\n}\n"));
  CHECK(text_of("copy") == text_of(u8"a é.run"));
}

TEST_CASE_METHOD(Desktop, "a replay lasts as long as its recording, unless asked for less") {
  put_file("run", record(toy, 100));
  const auto [flag, ticks] =
      GENERATE(table<const char*, std::size_t>({{"--ticks=7", 7}, {"--ticks=999", 100}}));
  CHECK(launch(again, {"--headless", "--replay=run", flag}) == 0);
  CHECK(again.ticks == ticks);
}

TEST_CASE_METHOD(Desktop, "a run that diverges exits with 1, and reports where it stopped") {
  REQUIRE(launch(toy, {"--headless", "--record=run", "--hash-every=4"}) == 0);
  again.on_tick = [&] { again.state += again.ticks == 6 ? 1 : 0; };
  CHECK(launch(again, {"--headless", "--replay=run", "--report=report"}) == 1);
  CHECK_THAT(errors,
             StartsWith("toy: error: the replay diverges at tick 8 (it matched at tick 4)"));
  CHECK_THAT(text_of("report"), StartsWith("{\n  \"ticks\": 8,"));
}

TEST_CASE_METHOD(Desktop, "a file that cannot be replayed is refused before the game starts") {
  const auto complaint = [&](const char* path) {
    CHECK(launch(toy, {"--headless", "--replay", path}) == 1);
    CHECK(toy.state == 1);
    return errors;
  };
  put_file("other", fixtures::replay_version1);
  CHECK(complaint("other") == "toy: error: other is a recording of \"Toy\", not of \"Kiln\"\n");
  CHECK(complaint("none") == "toy: error: cannot read none: No such file or directory\n");
  CHECK(complaint(".") == "toy: error: cannot read .: Is a directory\n");
  fs::resize_file("other", (256 << 20) + 1);
  CHECK(complaint("other") == "toy: error: cannot read other: it has more than 268435456 bytes\n");
}

TEST_CASE_METHOD(Desktop, "a change from outside ends the recording, which still replays") {
  const bool announced = GENERATE(true, false);
  std::size_t changed_at = 0;
  toy.on_frame = [&] {
    if (toy.ticks == 0 || changed_at != 0) return;
    changed_at = toy.ticks;
    ++toy.state;
    if (announced) toy.host().disturb("a map was reloaded");
  };
  REQUIRE(in_window(toy, {"--ticks=200", "--record=run"}) == 0);
  CHECK(errors ==
        "warning: the recording ends at tick " + std::to_string(changed_at) + ": " +
            (announced ? "a map was reloaded\n" : "the simulation changed between two ticks\n"));
  CHECK(launch(again, {"--headless", "--replay=run"}) == 0);
  CHECK(again.ticks == changed_at);
}

TEST_CASE_METHOD(Desktop, "a replay that is disturbed says so, and is no longer checked") {
  put_file("run", record(toy, 40));
  again.on_frame = [&] {
    ++again.state;
    again.host().disturb("an edit");
  };
  CHECK(in_window(again, {"--replay=run"}) == 0);
  CHECK(errors == "warning: the replay is not checked after tick 0: an edit\n");
}
