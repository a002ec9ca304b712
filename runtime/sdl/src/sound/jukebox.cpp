#include <kiln/detail/sound/jukebox.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kiln::detail {
namespace {

float up_to_one(float value, float least) {
  return std::isnan(value) ? 0 : std::clamp(value, least, 1.0F);
}

}  // namespace

Jukebox::Jukebox(Score score, std::vector<Asset> recordings, Warnings& warnings)
    : score_{std::move(score)}, recordings_{std::move(recordings)}, warnings_{&warnings} {}

Result<Jukebox> Jukebox::create(std::string_view sounds, std::string_view assets,
                                Warnings& warnings) {
  auto score = read_score(sounds);
  if (!score) return score.error();
  auto recordings = read_assets(assets);
  if (!recordings) return recordings.error();
  std::erase_if(*recordings, [](const Asset& asset) {
    return asset.kind != Asset::Kind::effect && asset.kind != Asset::Kind::long_sound;
  });
  std::ranges::sort(*recordings, {}, &Asset::name);
  return Jukebox{std::move(*score), std::move(*recordings), warnings};
}

void Jukebox::switch_on() {
  if (score_.effects.empty() && score_.music.empty() && recordings_.empty()) return;
  audio_ = open_audio(score_, recordings_, *warnings_);
}

void Jukebox::play(std::string_view effect, const sdl::SoundStyle& style) {
  const Sound sound = find(score_.effects, effect, "there is no sound effect named");
  if (!audio_ || sound == Sound{}) return;
  audio_->play(sound, {up_to_one(style.volume, 0), up_to_one(style.pan, -1)});
}

void Jukebox::music(std::string_view name, float volume) {
  const Sound sound = name.empty() ? Sound{} : find(score_.music, name, "there is no music named");
  if (audio_) audio_->music(sound, up_to_one(volume, 0));
}

Sound Jukebox::find(const Score::Tunes& tunes, std::string_view name, std::string_view complaint) {
  const auto recording = std::ranges::lower_bound(recordings_, name, {}, &Asset::name);
  if (recording != recordings_.end() && recording->name == name) return {.recording = &*recording};
  if (const auto tune = tunes.find(name); tune != tunes.end()) return {.tune = &tune->second};
  warnings_->once(complaint, name, "");
  return {};
}

}  // namespace kiln::detail
