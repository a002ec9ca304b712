#pragma once

#include <kiln/detail/sound/audio.hpp>
#include <kiln/sdl/speaker.hpp>

#include <memory>
#include <vector>

namespace kiln::detail {

/// Finds a game's sounds by name, and plays them while it is switched on.
class Jukebox final : public sdl::Speaker {
 public:
  /// From the text of a sound file, and a pack of assets.
  static Result<Jukebox> create(std::string_view sounds, std::string_view assets,
                                Warnings& warnings);

  void switch_on();
  void switch_off() { audio_.reset(); }

  void set_volume(float volume) {
    if (audio_) audio_->set_volume(volume);
  }

  void play(std::string_view effect, const sdl::SoundStyle& style) override;
  void music(std::string_view name, float volume) override;

 private:
  Jukebox(Score score, std::vector<Asset> recordings, Warnings& warnings);

  Sound find(const Score::Tunes& tunes, std::string_view name, std::string_view complaint);

  Score score_;
  std::vector<Asset> recordings_;  ///< In order of name.
  Warnings* warnings_;
  std::unique_ptr<Audio> audio_;
};

}  // namespace kiln::detail
