#pragma once

#include <kiln/detail/sound/score.hpp>
#include <kiln/sdl/speaker.hpp>

#include <memory>

namespace kiln::detail {

/// An open sound device. Volumes and pans are already within their ranges.
class Audio {
 public:
  virtual ~Audio() = default;

  virtual void play(const Tune& effect, const sdl::SoundStyle& style) = 0;

  /// Null is silence.
  virtual void music(const Tune* music, float volume) = 0;
};

/// Null if there is no device, or no SDL2_mixer. The score must outlive what it returns.
[[nodiscard]] std::unique_ptr<Audio> open_audio(const Score& score);

}  // namespace kiln::detail
