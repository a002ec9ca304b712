#include <kiln/detail/sound/audio.hpp>
#include <kiln/detail/sound/synth.hpp>

#include <SDL_mixer.h>

#include <algorithm>
#include <list>
#include <mutex>
#include <span>

namespace kiln::detail {
namespace {

constexpr int effect_channels = 24;
constexpr int buffer_samples = 1024;
constexpr float fade_seconds = 0.4F;

template <class Sample>
std::span<Sample> samples_of(Uint8* stream, int bytes) {
  return {reinterpret_cast<Sample*>(stream), static_cast<std::size_t>(bytes) / sizeof(Sample)};
}

/// Effects are synthesised once, and music as it plays, on the mixer's thread.
class Mixer final : public Audio {
 public:
  explicit Mixer(const Score& score) {
    for (const auto& [name, tune] : score.effects) {
      Effect& effect = effects_[&tune];
      effect.samples = perform(tune);
      effect.chunk.abuf = reinterpret_cast<Uint8*>(effect.samples.data());
      effect.chunk.alen = static_cast<Uint32>(effect.samples.size() * sizeof(Stereo));
      effect.chunk.volume = MIX_MAX_VOLUME;
    }
    Mix_AllocateChannels(effect_channels);
    Mix_HookMusic(
        [](void* self, Uint8* stream, int bytes) {
          static_cast<Mixer*>(self)->render_music(samples_of<Stereo>(stream, bytes));
        },
        this);
    Mix_SetPostMix(
        [](void*, Uint8* stream, int bytes) {
          for (float& sample : samples_of<float>(stream, bytes)) sample = limit(sample);
        },
        nullptr);
  }

  ~Mixer() override {
    Mix_HookMusic(nullptr, nullptr);
    Mix_SetPostMix(nullptr, nullptr);
    Mix_CloseAudio();
  }

  void play(const Tune& effect, const sdl::SoundStyle& style) override {
    const int channel = Mix_GroupAvailable(-1);
    if (channel < 0)
      return;  // Cutting another short would click, and in such a din none is missed.
    const auto side = [&](float away) {
      return static_cast<Uint8>(255 * style.volume * std::min(1.0F, 1 - away));
    };
    Mix_SetPanning(channel, side(style.pan), side(-style.pan));
    Mix_PlayChannel(channel, &effects_.at(&effect).chunk, 0);
  }

  void music(const Tune* music, float volume) override {
    const std::scoped_lock lock{mutex_};
    if (music != music_) {
      tracks_.remove_if([](const Track& track) { return track.level == 0; });
      for (Track& track : tracks_) track.target = 0;
      if (music != nullptr) tracks_.push_back({Performer{*music}, volume, volume});
      music_ = music;
    }
    if (music != nullptr) tracks_.back().target = volume;
  }

 private:
  struct Effect {
    std::vector<Stereo> samples;
    Mix_Chunk chunk{};
  };

  struct Track {
    Performer performer;
    float level;
    float target;
  };

  void render_music(std::span<Stereo> out) {
    constexpr float fade = 1 / (fade_seconds * sample_rate);
    std::ranges::fill(out, Stereo{});
    const std::scoped_lock lock{mutex_};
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

  std::map<const Tune*, Effect> effects_;
  const Tune* music_ = nullptr;
  std::mutex mutex_;
  std::list<Track> tracks_;  // The last plays `music_`, and the others fade out.
};

}  // namespace

std::unique_ptr<Audio> open_audio(const Score& score) {
  // Floats do not clip before the limiter sees them. SDL converts them for the device.
  if (Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_samples, nullptr, 0) != 0) {
    return nullptr;
  }
  return std::make_unique<Mixer>(score);
}

}  // namespace kiln::detail
