#pragma once

#include <kiln/detail/drawing/bitmap.hpp>
#include <kiln/detail/sdl_handles.hpp>

#include <cstdint>
#include <vector>

namespace kiln::detail {

/// A part of a texture, with a clear pixel all round it.
struct Patch {
  SDL_Texture* page = nullptr;
  SDL_Rect area{};
  SDL_FPoint texel{};  ///< A pixel's share of the page's width and height.
};

/// Gathers frames or glyphs in a few textures, since a change of texture interrupts a batch.
class Pages {
 public:
  struct Cut {
    SDL_Rect source{};  ///< As in a `Frame`, as is the next.
    bool rotated = false;
    bool white = false;  ///< Whether to keep only its shape.
  };

  explicit Pages(SDL_Renderer& renderer) : renderer_{&renderer} {}

  /// Copies a part of an image, and stands it upright.
  Result<Patch> add(const Bitmap& image, const Cut& cut);

  [[nodiscard]] std::int64_t pixels() const { return pixels_; }

 private:
  static constexpr int side = 1024;

  Result<Patch> make_room(SDL_Point size);
  SDL_Texture* add_page(SDL_Point size);

  SDL_Renderer* renderer_;
  std::vector<Owned<SDL_Texture>> pages_;
  std::int64_t pixels_ = 0;
  SDL_Texture* open_page_ = nullptr;
  SDL_Rect shelf_{};  ///< The row that is being filled, as far as it is.
};

}  // namespace kiln::detail
