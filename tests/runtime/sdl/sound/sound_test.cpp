#include <fixtures/assets.hpp>
#include <kiln/detail/sdl_handles.hpp>
#include <kiln/detail/sound/synth.hpp>
#include <kiln/testing/catch.hpp>

#include "../terminal.hpp"
#include "../toy.hpp"

#include <algorithm>
#include <cmath>

using kiln::detail::read_score;
using kiln::detail::sample_rate;
using kiln::detail::Stereo;
using kiln::sdl::Speaker;
using Samples = std::vector<Stereo>;

namespace {

constexpr std::string_view beeps = R"(
instrument loud sine volume 100
instrument left sine pan -100
effect beep 50
  loud: a4
music hum 100 loop
  left: a3 e4
)";

Samples effect_of(const std::string& instrument, const std::string& notes) {
  const auto score = read_score("instrument i " + instrument + "\neffect e 500\ni: " + notes);
  return perform(score->effects.at("e"));
}

float peak(std::span<const Stereo> samples, float Stereo::* side = &Stereo::left) {
  float most = 0;
  for (const Stereo& sample : samples) most = std::max(most, std::abs(sample.*side));
  return most;
}

int cycles(std::span<const Stereo> samples) {
  int count = 0;
  for (std::size_t at = 1; at < samples.size(); ++at) {
    count += samples[at - 1].left < 0 && samples[at].left >= 0 ? 1 : 0;
  }
  return count;
}

std::string mistake_in(const std::string& text) {
  const auto score = read_score("instrument i sine\n" + text);
  return score ? "none" : std::string{score.error().message()};
}

/// A game whose sound goes to a file, by SDL's disk driver.
struct Studio : Terminal {
  Studio() { settings.sounds = beeps; }

  Samples listen(const char* driver, const std::vector<const char*>& arguments) {
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority("SDL_AUDIODRIVER", driver, SDL_HINT_OVERRIDE);
    REQUIRE(launch(toy, arguments) == 0);
    const std::string bytes = text_of("sdlaudio.raw");
    Samples samples(bytes.size() / sizeof(Stereo));
    std::ranges::copy(std::as_bytes(std::span{bytes}).first(samples.size() * sizeof(Stereo)),
                      std::as_writable_bytes(std::span{samples}).begin());
    return samples;
  }

  Toy toy;
};

}  // namespace

TEST_CASE("a score's parts run side by side, whatever its line ends") {
  const std::string end = GENERATE("\n", "\r\n", "\r");
  const auto score = read_score("\xef\xbb\xbfinstrument a saw slide -3 # low" + end +
                                "instrument b noise" + end + "music m 10 loop" + end +
                                "a: c4 .:2 |" + end + "b: . f#2+bb2:2 | .:3" + end + "\ta: b8:3 |");
  const kiln::detail::Tune& tune = score->music.at("m");
  std::vector<std::vector<int>> notes;
  notes.reserve(tune.notes.size());
  for (const auto& note : tune.notes) {
    notes.push_back({note.start_ms, note.length_ms, note.pitch, note.instrument.slide});
  }
  CHECK(notes ==
        decltype(notes){{0, 10, 60, -3}, {10, 20, 42, 0}, {10, 20, 46, 0}, {30, 30, 119, -3}});
  CHECK(std::pair{tune.length_ms, tune.loops} == std::pair{60, true});
  CHECK(mistake_in(end + end + "what").starts_with("sounds, line 4: "));
}

TEST_CASE("a mistake in a score gives its line and its cause") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"play c4", "2: expected `instrument`, `effect`, `music` or `INSTRUMENT:`, found play"},
      {"instrument j", "2: write `instrument NAME WAVE SETTING NUMBER ...`"},
      {"instrument j horn", "2: a wave is sine, "},
      {"instrument i saw", "2: there is already an instrument named i"},
      {"instrument j saw loud 3", "2: there is no setting loud; choose from: volume attack"},
      {"instrument j saw attack 0", "2: attack is a whole number from 1 to 5000, not 0"},
      {"instrument j saw pan 0.5", "2: pan is a whole number from -100 to 100, not 0.5"},
      {"instrument j saw pan 1 pan 2", "2: pan is given twice"},
      {"i: c4", "2: notes must follow an `effect` or `music` line"},
      {"effect e 0", "2: write `effect NAME STEP`, "},
      {"music m 10", "2: write `music NAME STEP loop|once`, "},
      {"effect e 1\ni: .\neffect f 1", "2: e has no notes"},
      {"effect e 1\ni: c4\neffect e 1", "4: there is already an effect named e"},
      {"effect e 1\nj: c4", "3: no instrument above is named j"},
      {"effect e 1\ni: h4", "3: write notes as "},
      {"effect e 1\ni: c4+", "3: write notes as "},
      {"effect e 1\ni: c44", "3: write notes as "},
      {"effect e 1\ni: c4:0", "3: a length is 1 to 65535 steps, as in c4:2, not c4:0"},
      {"effect e 1000\ni: c4:10 c4", "3: e lasts more than 10 seconds"},
      {"music m 65535 once\ni: c4:65535", "3: m lasts more than 3600 seconds"},
      {"effect e 1\ni: c4:4 |\ni: c4:3 |", "4: a bar has 3 steps, but the first has 4"},
      {"instrument j saw\nmusic m 1 loop\ni: c4\nj: c4:2", "4: i ends after 1 steps, but m loops"},
      {std::string(1, '\0'), "1: save the file as UTF-8"},
  }));
  CHECK_THAT(mistake_in(text), Catch::Matchers::StartsWith("sounds, line " + message));
}

TEST_CASE("every wave is in tune, and starts and ends in silence") {
  const std::string wave = GENERATE("sine", "triangle", "square", "pulse", "saw", "bell decay 1");
  const Samples samples = effect_of(wave + " volume 50 release 100", "a4");
  CHECK(samples.size() == sample_rate * 6 / 10);
  CHECK(std::abs(cycles(std::span{samples}.first(sample_rate / 2)) - 220) <= 1);
  CHECK(peak(samples) == Approx(0.5).margin(0.05));
  CHECK(peak(std::span{samples}.first(2)) < 0.005F);
  CHECK(peak(std::span{samples}.last(50)) < 0.001F);
}

TEST_CASE("an instrument's settings shape its notes") {
  const auto late = [](const Samples& samples) {
    return peak(std::span{samples}.subspan(sample_rate * 4 / 10));
  };
  CHECK(late(effect_of("sine decay 20 sustain 40", "a4")) == Approx(0.1).margin(0.005));
  CHECK(peak(effect_of("sine cutoff 110", "a4")) < 0.03F);
  CHECK(peak(effect_of("sine pan 100", "a4")) == 0);
  CHECK(std::abs(cycles(effect_of("sine slide 12 release 5", "a4")) - 320) <= 1);
  const Samples echoed = effect_of("sine echo 50", "a4");
  CHECK(peak(std::span{echoed}.subspan(sample_rate * 6 / 10)) > 0.05F);
  CHECK(peak(std::span{echoed}.last(50)) < 0.001F);
}

TEST_CASE("music loops exactly, with the last note ringing into the first") {
  const auto score = read_score(beeps);
  kiln::detail::Performer performer{score->music.at("hum")};
  std::vector<std::vector<float>> laps(3, std::vector<float>(sample_rate / 5));
  for (auto& lap : laps) std::ranges::generate(lap, [&] { return performer.next().left; });
  CHECK((laps[1] == laps[2] && laps[0] != laps[1]));
  CHECK(std::abs(laps[1].front() - laps[0].back()) < 0.02F);
  CHECK_FALSE(performer.done());
}

#if KILN_HAS_MIXER && defined(__ELF__)
// Takes the place of SDL's own, to clip floats as sdl2-compat does.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] void SDL_MixAudioFormat(Uint8* dst, const Uint8* src,
                                                 SDL_AudioFormat /*format*/, Uint32 len,
                                                 int volume) {
  const float gain = static_cast<float>(volume) / SDL_MIX_MAXVOLUME;
  const auto* added = reinterpret_cast<const float*>(src);
  for (float& sum : std::span{reinterpret_cast<float*>(dst), len / sizeof(float)}) {
    sum = std::clamp(sum + *added++ * gain, -1.0F, 1.0F);
  }
}
#endif

#if KILN_HAS_MIXER
TEST_CASE_METHOD(Studio, "effects and music reach the device, and a din does not clip") {
  toy.on_sound = [&](Speaker& speaker) {
    speaker.music("hum");
    for (int copy = 0; toy.ticks == 20 && copy < 40; ++copy) speaker.play("beep", {.pan = 1});
  };
  const Samples samples = listen("disk", {"--ticks=60"});
  CHECK(peak(samples) > 0.2F);
  CHECK(peak(samples) < 0.5F);
  CHECK(peak(samples, &Stereo::right) > 0.9F);
  CHECK(peak(samples, &Stereo::right) < 1);
}

TEST_CASE_METHOD(Studio, "the host's volume scales what is heard") {
  toy.on_frame = [&] { toy.host().set_volume(0.25F); };
  toy.on_sound = [&](Speaker& speaker) {
    for (int copy = 0; toy.ticks == 5 && copy < 20; ++copy) speaker.play("beep");
  };
  CHECK(peak(listen("disk", {"--ticks=25"})) == Approx(0.24).margin(0.015));
}

TEST_CASE_METHOD(Studio, "WAV and Ogg play in tune, as effects once and as music over and over") {
  const auto [name, hertz] = GENERATE(table<const char*, int>({{"high", 800}, {"low", 200}}));
  settings.sounds = {};
  settings.assets = fixtures::assets;
  const char* const sound = name;

  toy.on_sound = [&](Speaker& speaker) {
    if (toy.ticks == 1) speaker.play(sound, {.pan = -1});
  };
  Samples samples = listen("disk", {"--ticks=20"});
  CHECK(peak(samples) == Approx(0.5).margin(0.08));
  CHECK(peak(samples, &Stereo::right) == 0);
  const auto is_quiet = [](const Stereo& sample) { return std::abs(sample.left) < 0.1F; };
#ifdef _WIN32  // SDL2_mixer's built-in Ogg reader drops the end, so only the pitch is checked.
  const auto first = std::ranges::find_if_not(samples, is_quiet);
  const auto last = std::find_if_not(samples.rbegin(), samples.rend(), is_quiet).base();
  const int heard = static_cast<int>(last - first);
  REQUIRE(heard > sample_rate / 40);
  std::erase_if(samples, is_quiet);
  CHECK(std::abs(cycles(samples) - hertz * heard / sample_rate) <= 1);
#else
  std::erase_if(samples, is_quiet);
  CHECK(std::abs(cycles(samples) - hertz / 10) <= 2);
#endif

  toy.on_sound = [&](Speaker& speaker) { speaker.music(sound, 0.5F); };
  samples = listen("disk", {"--ticks=25"});
  CHECK(peak(samples) == Approx(0.25).margin(0.05));
  std::erase_if(samples, [](const Stereo& sample) { return std::abs(sample.left) < 0.1F; });
  CHECK(cycles(samples) > hertz / 10 + 5);
  CHECK(errors.empty());
}
#endif

TEST_CASE_METHOD(Studio, "a game plays on in silence when muted, headless or without a device") {
  const auto [driver, flag] = GENERATE(table<const char*, const char*>(
      {{"disk", "--mute"}, {"disk", "--headless"}, {"absent", "--seed=0"}}));
  toy.on_sound = [](Speaker& speaker) { speaker.play("beep"); };
  CHECK(listen(driver, {"--ticks=3", flag}).empty());
  CHECK(toy.ticks == 3);
  CHECK(errors.empty());
}

TEST_CASE_METHOD(Studio, "an unknown sound warns once, and a bad score ends even a headless game") {
  toy.on_sound = [](Speaker& speaker) {
    speaker.music("beep");
    speaker.play("hum");
  };
  CHECK(launch(toy, {"--headless"}) == 0);
  CHECK(errors ==
        "warning: there is no music named \"beep\"\n"
        "warning: there is no sound effect named \"hum\"\n");
  settings.sounds = "effect e 1";
  CHECK(launch(toy, {"--headless"}) == 1);
  CHECK(errors == "toy: error: sounds, line 1: e has no notes\n");
}
