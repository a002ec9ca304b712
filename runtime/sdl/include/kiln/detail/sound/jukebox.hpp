#pragma once

#include <kiln/detail/sound/audio.hpp>
#include <kiln/sdl/speaker.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

namespace kiln::detail {

/// Finds a game's sounds by name, and plays them while it is switched on.
class Jukebox final : public sdl::Speaker {
 public:
  explicit Jukebox(Score score) : score_{std::move(score)} {}

  void switch_on() {
    if (!score_.effects.empty() || !score_.music.empty()) audio_ = open_audio(score_);
  }
  void switch_off() { audio_.reset(); }

  void play(std::string_view effect, const sdl::SoundStyle& style) override {
    const Tune* tune = find(score_.effects, "effect", effect);
    if (tune != nullptr && audio_)
      audio_->play(*tune, {within(style.volume, 0), within(style.pan, -1)});
  }

  void music(std::string_view name, float volume) override {
    const Tune* tune = name.empty() ? nullptr : find(score_.music, "music", name);
    if (audio_) audio_->music(tune, within(volume, 0));
  }

  /// An error once a name was not found.
  [[nodiscard]] const Result<void>& outcome() const { return outcome_; }

 private:
  static float within(float value, float least) {
    return std::isnan(value) ? 0 : std::clamp(value, least, 1.0F);
  }

  const Tune* find(const Score::Tunes& tunes, std::string_view kind, std::string_view name) {
    if (const auto found = tunes.find(name); found != tunes.end()) return &found->second;
    if (outcome_) outcome_ = Error{"the sounds have no ", kind, " named \"", name, "\""};
    return nullptr;
  }

  Score score_;
  std::unique_ptr<Audio> audio_;
  Result<void> outcome_;
};

}  // namespace kiln::detail
