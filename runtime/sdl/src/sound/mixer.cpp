#include <kiln/detail/sound/audio.hpp>
#include <kiln/detail/sound/synth.hpp>

#include "recordings.hpp"

#include <SDL_mixer.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <concepts>
#include <list>
#include <mutex>
#include <span>
#include <utility>

namespace kiln::detail {
namespace {

constexpr std::size_t effect_channels = 24;
constexpr int buffer_samples = 1024;
constexpr float fade_seconds = 0.4F;

template <class Sample>
std::span<Sample> samples_of(Uint8* stream, std::integral auto bytes) {
  return {reinterpret_cast<Sample*>(stream), static_cast<std::size_t>(bytes) / sizeof(Sample)};
}

/// Effects are synthesised or decoded once, and music as it plays, on the mixer's thread.
/// SDL2_mixer plays only recorded music. The rest is added here, because on SDL 3's sdl2-compat
/// its channels clip their sum before the limiter sees it.
class Mixer final : public Audio {
 public:
  Mixer(const Score& score, std::span<const Asset> recordings, Warnings& warnings)
      : recordings_{std::make_unique<Recordings>(warnings)} {
    for (const Asset& asset : recordings) {
      if (asset.kind == Asset::Kind::effect) recordings_->effect(asset);
    }
    for (const auto& [name, tune] : score.effects) effects_[&tune] = perform(tune);
    Mix_SetPostMix(
        [](void* self, Uint8* stream, int bytes) {
          Mixer& mixer = *static_cast<Mixer*>(self);
          mixer.add_to(samples_of<Stereo>(stream, bytes));
          const float volume = mixer.volume_;
          for (float& sample : samples_of<float>(stream, bytes)) sample = limit(sample) * volume;
        },
        this);
  }

  ~Mixer() override {
    Mix_SetPostMix(nullptr, nullptr);
    Mix_HaltMusic();  // Or freeing it would wait for its fade.
    recordings_.reset();
    Mix_CloseAudio();
    Mix_Quit();
  }

  void play(Sound effect, const sdl::SoundStyle& style) override {
    const auto side = [&](float away) { return style.volume * std::min(1.0F, 1 - away); };
    const Channel started{samples_for(effect), {side(style.pan), side(-style.pan)}};
    const std::scoped_lock lock{mutex_};
    for (Channel& channel : channels_) {
      if (!channel.rest.empty()) continue;
      channel = started;
      return;
    }
    // It is dropped. Cutting another short would click, and in such a din none is missed.
  }

  void music(Sound music, float volume) override {
    choose_tune(music.tune, volume);
    choose_recording(music.recording, volume);
  }

  void set_volume(float volume) override { volume_ = volume; }

 private:
  struct Channel {
    std::span<const Stereo> rest;  // of the effect that it plays
    Stereo gain;
  };

  struct Track {
    Performer performer;
    float level;
    float target;
  };

  std::span<const Stereo> samples_for(Sound effect) {
    if (effect.tune != nullptr) return effects_.at(effect.tune);
    const Mix_Chunk* chunk = recordings_->effect(*effect.recording);
    return chunk != nullptr ? samples_of<Stereo>(chunk->abuf, chunk->alen) : std::span<Stereo>{};
  }

  void choose_tune(const Tune* tune, float volume) {
    const std::scoped_lock lock{mutex_};
    if (tune != tune_) {
      tracks_.remove_if([](const Track& track) { return track.level == 0; });
      for (Track& track : tracks_) track.target = 0;
      if (tune != nullptr) tracks_.push_back({Performer{*tune}, volume, volume});
      tune_ = tune;
    }
    if (tune != nullptr) tracks_.back().target = volume;
  }

  /// SDL2_mixer streams one recording at a time, so a new one cuts the old one short.
  void choose_recording(const Asset* recording, float volume) {
    const bool is_new = std::exchange(recording_, recording) != recording;
    if (recording == nullptr) {
      if (is_new) Mix_FadeOutMusic(static_cast<int>(fade_seconds * 1000));
      return;
    }
    if (is_new) Mix_HaltMusic();
    Mix_VolumeMusic(static_cast<int>(volume * MIX_MAX_VOLUME));
    if (Mix_Music* music = is_new ? recordings_->music(*recording) : nullptr) {
      Mix_PlayMusic(music, /*loops=*/-1);
    }
  }

  void add_to(std::span<Stereo> out) {
    const std::scoped_lock lock{mutex_};
    add_effects(out);
    add_tunes(out);
  }

  void add_effects(std::span<Stereo> out) {
    for (auto& [rest, gain] : channels_) {
      const std::size_t count = std::min(rest.size(), out.size());
      for (std::size_t at = 0; at < count; ++at) {
        out[at].left += rest[at].left * gain.left;
        out[at].right += rest[at].right * gain.right;
      }
      rest = rest.subspan(count);
    }
  }

  void add_tunes(std::span<Stereo> out) {
    constexpr float fade = 1 / (fade_seconds * sample_rate);
    for (Track& track : tracks_) {
      if (track.level == 0 && track.target == 0) continue;
      for (Stereo& sample : out) {
        track.level = std::clamp(track.target, track.level - fade, track.level + fade);
        const Stereo next = track.performer.next();
        sample.left += next.left * track.level;
        sample.right += next.right * track.level;
      }
    }
  }

  std::map<const Tune*, std::vector<Stereo>> effects_;
  std::unique_ptr<Recordings> recordings_;
  const Asset* recording_ = nullptr;
  const Tune* tune_ = nullptr;
  std::atomic<float> volume_ = 1;
  std::mutex mutex_;
  std::array<Channel, effect_channels> channels_{};
  std::list<Track> tracks_;  // The last plays `tune_`, and the others fade out.
};

}  // namespace

std::unique_ptr<Audio> open_audio(const Score& score, std::span<const Asset> recordings,
                                  Warnings& warnings) {
  // Floats do not clip before the limiter sees them. SDL converts them for the device.
  if (Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_samples, nullptr, 0) != 0) {
    return nullptr;
  }
  return std::make_unique<Mixer>(score, recordings, warnings);
}

}  // namespace kiln::detail
