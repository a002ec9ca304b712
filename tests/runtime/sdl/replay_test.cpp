#include <kiln/detail/crc32.hpp>
#include <kiln/detail/overlay.hpp>
#include <kiln/jobs.hpp>
#include <kiln/testing/catch.hpp>

#include <fixtures/replay_version1.hpp>

#include "handles.hpp"
#include "terminal.hpp"
#include "toy.hpp"

#include <algorithm>

using Catch::Matchers::EndsWith;
using Catch::Matchers::StartsWith;
using kiln::sdl::Button;
using kiln::sdl::Input;
using kiln::sdl::Recorder;
using kiln::sdl::Replay;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

std::span<const std::byte> bytes_of(std::string_view text) {
  return std::as_bytes(std::span{text});
}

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
  for (const std::uint32_t word : {1U, size, kiln::detail::crc32(bytes_of(body))}) {
    for (unsigned shift = 0; shift < 32; shift += 8) file += static_cast<char>(word >> shift);
  }
  return file + body;
}

void put_file(const fs::path& path, std::string_view text) {
  fs::create_directories(fs::absolute(path).parent_path());
  std::ofstream{path, std::ios::binary} << text;
}

void tap(SDL_Scancode place, SDL_Keycode key, Uint16 modifiers = KMOD_NONE) {
  for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
    SDL_Event event{};
    event.key.type = type;
    event.key.keysym = {place, key, modifiers, 0};
    SDL_PushEvent(&event);
  }
}

/// A window that shows nothing, and a user whose data is in the test's folder.
struct Desktop : Terminal {
  Desktop() {
    SDL_setenv("XDG_DATA_HOME", (folder / "home").string().c_str(), 1);
    settings.ticks_per_second = 600;
  }

  int in_window(Toy& game, const std::vector<const char*>& arguments) {
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    return launch(game, arguments);
  }

  Toy toy;
  Toy again;
};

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
  CHECK(refusal("KILNPLAY\2\0\0\0"s) ==
        "the recording was written by a newer Kiln: it has version 2, and this program reads up "
        "to 1");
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
  CHECK(text_of("copy") == text_of("a é.run"));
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

TEST_CASE_METHOD(Desktop, "a save that is bad or cannot be read is kept") {
  put_file("data/save.bad-1", "first");
  toy.on_after_tick = [&] { toy.host().store(bytes_of("good")); };
  SECTION("bad") {
    put_file("data/save", "second");
    toy.on_tick = [&] { toy.host().reject_stored(); };
    CHECK(launch(toy, {"--headless", "--ticks=3", "--data=data"}) == 0);
    CHECK(text_of("data/save.bad-2") == "second");
  }
  SECTION("unreadable") {
    put_file("data/save/inner", "second");
    CHECK(launch(toy, {"--headless", "--ticks=3", "--data=data"}) == 0);
    CHECK_THAT(errors, StartsWith("warning: cannot read data/save: "));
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
  CHECK(errors == "warning: cannot write file/save: creating it failed: Not a directory\n");
  CHECK(toy.host().store_error().has_value());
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
