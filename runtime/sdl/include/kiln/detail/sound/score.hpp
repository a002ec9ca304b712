#pragma once

// A sound file, as docs/sound.md describes it.

#include <kiln/result.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::detail {

enum class Wave : std::uint8_t { sine, triangle, square, pulse, saw, bell, noise };

/// Times are in milliseconds, and levels in percent.
struct Instrument {
  Wave wave = Wave::sine;
  int volume = 25;
  int attack = 3;
  int decay = 200;
  int sustain = 100;
  int release = 30;
  int slide = 0;       ///< In semitones, over the whole note.
  int vibrato = 0;     ///< In hundredths of a semitone.
  int cutoff = 12000;  ///< In hertz.
  int echo = 0;
  int pan = 0;
};

struct Note {
  Instrument instrument;
  int pitch;  ///< MIDI's number: 69 is a4.
  int start_ms;
  int length_ms;
};

/// An effect, or a piece of music.
struct Tune {
  std::vector<Note> notes{};  ///< In order of their start.
  int length_ms = 0;
  bool loops = false;
};

struct Score {
  using Tunes = std::map<std::string, Tune, std::less<>>;

  Tunes effects;
  Tunes music;
};

Result<Score> read_score(std::string_view text);

}  // namespace kiln::detail
