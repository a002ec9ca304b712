#pragma once

#include <kiln/detail/asset_pack.hpp>
#include <kiln/detail/drawing/art.hpp>
#include <kiln/detail/drawing/bitmap.hpp>

#include <SDL_rect.h>

#include <string>
#include <vector>

namespace kiln::detail {

/// A frame of a sprite. Its packer may have trimmed its clear edges off, and laid it on its side.
struct Frame {
  SDL_Rect source{};     ///< Its corner in the image, and its size when it is upright.
  bool rotated = false;  ///< Whether the image holds it a quarter turn clockwise.
  SDL_Point offset{};    ///< Of `source`, in the untrimmed frame.
  SDL_Point size{};      ///< Untrimmed.
  SDL_Point anchor{};
};

/// A sprite in the one form that is drawn, whether it came from an art file or from a pack.
struct SpriteSheet {
  std::string name;
  Bitmap image{};
  int columns = 0;
  std::vector<Frame> frames{};          ///< Row by row.
  std::vector<Animation> animations{};  ///< One with the sheet's own name plays all its frames.
};

SpriteSheet sheet_of(const Sheet& art);
Result<SpriteSheet> sheet_of(const Asset& asset);

}  // namespace kiln::detail
