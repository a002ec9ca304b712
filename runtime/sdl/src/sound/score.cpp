#include <kiln/detail/sound/score.hpp>

#include <kiln/detail/io/text.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace kiln::detail {
namespace {

constexpr int longest_effect_ms = 10'000;
constexpr int longest_music_ms = 3'600'000;
constexpr std::size_t max_effects = 1000;
constexpr std::size_t max_notes = 1'000'000;

constexpr auto wave_names = std::to_array<std::string_view>(
    {"sine", "triangle", "square", "pulse", "saw", "bell", "noise"});

struct Knob {
  std::string_view name;
  int Instrument::* value;
  int least;
  int most;
};

// The least attack and release keep a note's ends from clicking.
constexpr auto knobs = std::to_array<Knob>({
    {"volume", &Instrument::volume, 0, 100},
    {"attack", &Instrument::attack, 1, 5000},
    {"decay", &Instrument::decay, 1, 5000},
    {"sustain", &Instrument::sustain, 0, 100},
    {"release", &Instrument::release, 5, 5000},
    {"slide", &Instrument::slide, -60, 60},
    {"vibrato", &Instrument::vibrato, 0, 1200},
    {"cutoff", &Instrument::cutoff, 20, 20000},
    {"echo", &Instrument::echo, 0, 100},
    {"pan", &Instrument::pan, -100, 100},
});

/// `c4`, `f#2` or `bb5`, as MIDI's number.
std::optional<int> read_pitch(std::string_view word) {
  if (word.size() < 2 || word.back() < '0' || word.back() > '8') return std::nullopt;
  const std::size_t degree = std::string_view{"c d ef g a b"}.find(word.front());
  const std::string_view sign = word.substr(1, word.size() - 2);
  const int shift = sign == "#" ? 1 : (sign == "b" ? -1 : 0);
  if (degree == std::string_view::npos || (shift == 0 && !sign.empty())) return std::nullopt;
  return 12 * (word.back() - '0' + 1) + static_cast<int>(degree) + shift;
}

class ScoreReader {
 public:
  Result<Score> read(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) return mistake("save the file as UTF-8");
    for (const std::string_view line : io::lines(text)) {
      if (const auto done = read_line(io::words(line)); !done) return done.error();
      ++line_;
    }
    if (const auto done = end_tune(); !done) return done.error();
    return std::move(score_);
  }

 private:
  /// What one instrument has played of the present tune.
  struct Part {
    int steps = 0;
    int bar_start = 0;
    int last_line = 0;
  };

  /// The tune that is being read.
  struct Draft {
    std::string_view name{};
    Tune* tune = nullptr;
    int line = 0;
    int step_ms = 0;
    int longest_ms = 0;
    int bar_steps = 0;
    std::map<std::string_view, Part> parts{};
  };

  template <class... Parts>
  [[nodiscard]] Error mistake(const Parts&... parts) const {
    return Error{"sounds, line ", line_, ": ", parts...};
  }

  Result<void> read_line(io::Words words) {
    words.erase(std::ranges::find_if(words, [](auto word) { return word[0] == '#'; }), words.end());
    if (words.empty()) return {};
    if (words[0] == "instrument") return read_instrument(words);
    if (words[0] == "effect" || words[0] == "music") {
      return end_tune().and_then([&] { return begin_tune(words); });
    }
    if (words[0].ends_with(':')) return read_part(words);
    return mistake("expected `instrument`, `effect`, `music` or `INSTRUMENT:`, found ", words[0]);
  }

  Result<void> read_instrument(const io::Words& words) {
    if (words.size() < 3 || words.size() % 2 == 0) {
      return mistake("write `instrument NAME WAVE SETTING NUMBER ...`");
    }
    const auto wave = std::ranges::find(wave_names, words[2]) - wave_names.begin();
    if (wave == std::ssize(wave_names)) {
      return mistake("a wave is sine, triangle, square, pulse, saw, bell or noise, not ", words[2]);
    }
    Instrument instrument{.wave = static_cast<Wave>(wave)};
    for (std::size_t at = 3; at < words.size(); at += 2) {
      if (std::ranges::count(words.begin() + 3, words.end(), words[at]) > 1) {
        return mistake(words[at], " is given twice");
      }
      if (const auto done = turn_knob(instrument, words[at], words[at + 1]); !done) return done;
    }
    if (instruments_.emplace(words[1], instrument).second) return {};
    return mistake("there is already an instrument named ", words[1]);
  }

  Result<void> turn_knob(Instrument& instrument, std::string_view name,
                         std::string_view number) const {
    for (const Knob& knob : knobs) {
      if (knob.name != name) continue;
      const int value = instrument.*knob.value =
                            io::read_number<int>(number).value_or(knob.most + 1);
      if (value >= knob.least && value <= knob.most) return {};
      return mistake(name, " is a whole number from ", knob.least, " to ", knob.most, ", not ",
                     number);
    }
    std::string known;
    for (const Knob& knob : knobs) known.append(" ").append(knob.name);
    return mistake("there is no setting ", name, "; choose from:", known);
  }

  Result<void> begin_tune(const io::Words& words) {
    const bool is_music = words[0] == "music";
    const bool fits = is_music ? words.size() == 4 && (words[3] == "loop" || words[3] == "once")
                               : words.size() == 3;
    const int step_ms = fits ? io::read_number<std::uint16_t>(words[2]).value_or(0) : 0;
    if (step_ms == 0) {
      return mistake("write `", words[0], " NAME STEP", is_music ? " loop|once" : "",
                     "`, where a step is 1 to 65535 milliseconds");
    }
    const auto [entry, is_new] =
        (is_music ? score_.music : score_.effects).emplace(words[1], Tune{});
    if (!is_new)
      return mistake("there is already ", is_music ? "music" : "an effect", " named ", words[1]);
    if (score_.effects.size() > max_effects)
      return mistake("a file has at most ", max_effects, " effects");
    entry->second.loops = words.back() == "loop";
    draft_ = {words[1], &entry->second, line_, step_ms,
              is_music ? longest_music_ms : longest_effect_ms};
    return {};
  }

  Result<void> read_part(const io::Words& words) {
    const std::string_view name = words[0].substr(0, words[0].size() - 1);
    if (draft_.tune == nullptr) return mistake("notes must follow an `effect` or `music` line");
    const auto instrument = instruments_.find(name);
    if (instrument == instruments_.end()) return mistake("no instrument above is named ", name);
    Part& part = draft_.parts[name];
    part.last_line = line_;
    for (std::size_t at = 1; at < words.size(); ++at) {
      const auto done =
          words[at] == "|" ? end_bar(part) : read_chord(words[at], instrument->second, part);
      if (!done) return done;
    }
    return {};
  }

  Result<void> end_bar(Part& part) {
    const int steps = part.steps - std::exchange(part.bar_start, part.steps);
    if (draft_.bar_steps == 0) draft_.bar_steps = steps;
    if (steps == draft_.bar_steps) return {};
    return mistake("a bar has ", steps, " steps, but the first has ", draft_.bar_steps);
  }

  /// Reads `c4`, `c4+e4:3` or the rest `.:2`.
  Result<void> read_chord(std::string_view word, const Instrument& instrument, Part& part) {
    const std::string_view chord = word.substr(0, word.find(':'));
    const int steps =
        chord == word ? 1
                      : io::read_number<std::uint16_t>(word.substr(chord.size() + 1)).value_or(0);
    if (steps == 0) return mistake("a length is 1 to 65535 steps, as in c4:2, not ", word);
    if (part.steps + steps > draft_.longest_ms / draft_.step_ms) {
      return mistake(draft_.name, " lasts more than ", draft_.longest_ms / 1000, " seconds");
    }
    for (std::size_t start = 0; chord != "." && start <= chord.size();) {
      const std::string_view name = chord.substr(start, chord.find('+', start) - start);
      const std::optional<int> pitch = read_pitch(name);
      if (!pitch) return mistake("write notes as c4, f#2:3, bb4+d5 or . for a rest, not ", word);
      if (++notes_ > max_notes) return mistake("a file has at most ", max_notes, " notes");
      draft_.tune->notes.push_back(
          {instrument, *pitch, part.steps * draft_.step_ms, steps * draft_.step_ms});
      start += name.size() + 1;
    }
    part.steps += steps;
    return {};
  }

  Result<void> end_tune() {
    if (draft_.tune == nullptr) return {};
    Tune& tune = *draft_.tune;
    if (tune.notes.empty()) {
      line_ = draft_.line;
      return mistake(draft_.name, " has no notes");
    }
    int steps = 0;
    for (const auto& [name, part] : draft_.parts) steps = std::max(steps, part.steps);
    for (const auto& [name, part] : draft_.parts) {
      if (!tune.loops || part.steps == steps) continue;
      line_ = part.last_line;
      return mistake(name, " ends after ", part.steps, " steps, but ", draft_.name, " loops after ",
                     steps);
    }
    tune.length_ms = steps * draft_.step_ms;
    std::ranges::sort(tune.notes, {},
                      [](const Note& note) { return std::pair{note.start_ms, note.pitch}; });
    return {};
  }

  Score score_;
  std::map<std::string_view, Instrument> instruments_;
  Draft draft_{};
  std::size_t notes_ = 0;
  int line_ = 1;
};

}  // namespace

Result<Score> read_score(std::string_view text) { return ScoreReader{}.read(text); }

}  // namespace kiln::detail
