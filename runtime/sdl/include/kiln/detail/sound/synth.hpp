#pragma once

#include <kiln/detail/sound/score.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace kiln::detail {

inline constexpr int sample_rate = 44'100;

struct Stereo {
  float left = 0;
  float right = 0;
};

/// One note, as it sounds.
class Voice {
 public:
  explicit Voice(const Note& note);

  [[nodiscard]] bool done() const { return age_ >= held_ + release_; }

  /// Adds the next sample to the mix, and its share to what will echo.
  void add_to(Stereo& mix, float& echo);

 private:
  void retune();
  float oscillate();
  float envelope();

  const Note* note_;
  int attack_;  // in samples, as are the next three
  int held_;
  int release_;
  int age_ = 0;
  float fading_;     // what is left of the decay after each sample
  float smoothing_;  // of the low-pass filter
  Stereo gain_;
  float excess_ = 1;  // over the sustain
  float phase_ = 0;
  float stride_ = 0;  // in cycles a sample
  float filtered_[2]{};
  std::uint32_t noise_ = 1;
};

/// Plays a tune, a sample at a time. It allocates only when it is constructed.
class Performer {
 public:
  /// Notes that would sound beyond this many at once are left out.
  static constexpr std::size_t max_voices = 48;

  /// The tune must outlive the performer.
  explicit Performer(const Tune& tune);

  /// Whether only silence is left. A tune that loops is never done.
  [[nodiscard]] bool done() const;

  Stereo next();

 private:
  void start_due_notes();

  const Tune* tune_;
  std::vector<Voice> voices_;
  std::vector<float> echoes_;  // a ring
  std::size_t echo_at_ = 0;
  std::size_t quiet_ = 0;  // how many of the newest echoes cannot be heard
  std::size_t next_note_ = 0;
  int time_ = 0;  // in samples
};

/// All of a tune that does not loop.
[[nodiscard]] std::vector<Stereo> perform(const Tune& tune);

/// Leaves a moderate sample alone, and bends a loud one so that it stays within -1 and 1.
[[nodiscard]] float limit(float sample);

}  // namespace kiln::detail
