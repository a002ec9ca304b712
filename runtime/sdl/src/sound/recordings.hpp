#pragma once

#include <kiln/detail/asset_pack.hpp>
#include <kiln/detail/sdl_handles.hpp>
#include <kiln/detail/warnings.hpp>

#include <SDL_mixer.h>

#include <map>
#include <memory>
#include <string>

namespace kiln::detail {

/// Recorded sounds in SDL2_mixer's forms, each made once. It needs an open device all its life.
class Recordings {
 public:
  explicit Recordings(Warnings& warnings) : warnings_{&warnings} {}

  /// Decoded whole. Null, here and below, if it cannot be decoded.
  Mix_Chunk* effect(const Asset& asset) {
    const auto [place, is_new] = effects_.try_emplace(&asset);
    if (is_new) place->second.reset(checked(Mix_LoadWAV_RW(stream_of(asset.bytes), 1), asset));
    return place->second.get();
  }

  /// Decoded as it plays.
  Mix_Music* music(const Asset& asset) {
    const auto [place, is_new] = music_.try_emplace(&asset);
    if (is_new) place->second.reset(checked(Mix_LoadMUS_RW(stream_of(asset.bytes), 1), asset));
    return place->second.get();
  }

 private:
  struct Deleter {
    void operator()(Mix_Chunk* chunk) const { Mix_FreeChunk(chunk); }
    void operator()(Mix_Music* music) const { Mix_FreeMusic(music); }
  };

  template <class Loaded>
  Loaded* checked(Loaded* loaded, const Asset& asset) {
    if (loaded == nullptr) {
      warnings_->once("cannot play", asset.file, std::string{": "} + SDL_GetError());
    }
    return loaded;
  }

  Warnings* warnings_;
  std::map<const Asset*, std::unique_ptr<Mix_Chunk, Deleter>> effects_;
  std::map<const Asset*, std::unique_ptr<Mix_Music, Deleter>> music_;
};

}  // namespace kiln::detail
