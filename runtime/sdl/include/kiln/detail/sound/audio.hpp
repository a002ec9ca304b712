#pragma once

#include <kiln/detail/asset_pack.hpp>
#include <kiln/detail/sound/score.hpp>
#include <kiln/detail/warnings.hpp>
#include <kiln/sdl/speaker.hpp>

#include <memory>
#include <span>

namespace kiln::detail {

/// Notes to synthesise, or a recording. With neither, it is silence.
struct Sound {
  const Tune* tune = nullptr;
  const Asset* recording = nullptr;

  friend bool operator==(const Sound&, const Sound&) = default;
};

/// An open sound device. Volumes and pans are already within their ranges.
class Audio {
 public:
  virtual ~Audio() = default;

  virtual void play(Sound effect, const sdl::SoundStyle& style) = 0;
  virtual void music(Sound music, float volume) = 0;

  /// Scales all that is heard, including what has already begun.
  virtual void set_volume(float volume) = 0;
};

/// Null if there is no device, or no SDL2_mixer. The arguments must outlive what it returns.
[[nodiscard]] std::unique_ptr<Audio> open_audio(const Score& score,
                                                std::span<const Asset> recordings,
                                                Warnings& warnings);

}  // namespace kiln::detail
