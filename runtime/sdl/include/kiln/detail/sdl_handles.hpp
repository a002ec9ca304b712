#pragma once

#include <kiln/result.hpp>

#include <SDL.h>

#include <memory>
#include <string_view>

namespace kiln::detail {

struct SdlDeleter {
  void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
};

template <class T>
using Owned = std::unique_ptr<T, SdlDeleter>;

/// `what` could not be done, for the reason that SDL gives.
inline Error sdl_error(std::string_view what) {
  return Error{"cannot ", what, ": ", SDL_GetError()};
}

/// For a loader that closes its stream. The bytes must outlive whatever it loads from them.
inline SDL_RWops* stream_of(std::string_view bytes) {
  return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

}  // namespace kiln::detail
