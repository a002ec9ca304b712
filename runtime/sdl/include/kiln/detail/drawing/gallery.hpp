#pragma once

#include <kiln/detail/drawing/bitmap.hpp>
#include <kiln/detail/sdl_handles.hpp>
#include <kiln/rooms/room.hpp>

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace kiln::detail {

/// A decoded image, and what has been made from it so far.
class Picture {
 public:
  explicit Picture(Bitmap bitmap);

  [[nodiscard]] rooms::Area area() const { return area_; }
  const Bitmap& bitmap(rooms::Color tint);

  /// Always give it the same renderer. Null, with SDL's error, if there is no room for it.
  SDL_Texture* texture(SDL_Renderer& renderer, rooms::Color tint,
                       SDL_RendererFlip mirror = SDL_FLIP_NONE);

 private:
  rooms::Area area_;
  std::map<Pixel, Bitmap> bitmaps_;
  std::map<std::pair<Pixel, SDL_RendererFlip>, Owned<SDL_Texture>> textures_;
};

/// The pictures of the packs that were drawn last.
class Gallery {
 public:
  /// Makes the room's pack the present one. See `Scenery::load`.
  Result<void> load(const rooms::Room& room);

  /// An image of the present pack.
  [[nodiscard]] Picture& picture(std::uint32_t image) const {
    return *packs_.front().images[image].picture;
  }

  /// The most pixels by which a tile of this room, of the present pack, can stick out of its cell.
  int overhang(const rooms::Room& room);

 private:
  struct Image {
    std::string name;
    std::optional<rooms::Color> key;
    std::size_t bytes_hash = 0;
    std::shared_ptr<Picture> picture{};  ///< Packs share those that did not change.
  };

  struct Pack {
    std::uint32_t checksum = 0;
    std::vector<Image> images{};
    std::map<std::string, int> overhangs{};  ///< By room.
  };

  [[nodiscard]] Result<Image> load(const rooms::Image& image) const;
  [[nodiscard]] const Image* predecessor(const rooms::Image& image) const;

  std::vector<Pack> packs_;  ///< The most recently drawn first.
};

}  // namespace kiln::detail
