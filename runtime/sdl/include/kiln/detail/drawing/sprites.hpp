#pragma once

#include <kiln/detail/drawing/art.hpp>
#include <kiln/detail/sdl_handles.hpp>
#include <kiln/result.hpp>
#include <kiln/sdl/sprite.hpp>

#include <map>
#include <string>
#include <vector>

namespace kiln::detail {

/// The sprites of an art file, as textures of one renderer.
class Sprites {
 public:
  /// What a name stands for.
  struct Entry {
    const Sheet* sheet;
    const Animation* animation;  ///< Null for a sprite.
    SDL_Texture* colors;
    SDL_Texture* shape;  ///< White, with the alpha of `colors`.
  };

  Sprites() = default;
  static Result<Sprites> create(SDL_Renderer& renderer, std::string_view art);

  /// Null if the art has no such name.
  [[nodiscard]] const Entry* find(std::string_view name) const;
  [[nodiscard]] const Entry& first() const { return entries_.begin()->second; }

  /// What the sprite covers, before the view is applied.
  [[nodiscard]] static SDL_Rect box_of(const Sheet& sheet, const sdl::Sprite& sprite);

  void draw(const Entry& entry, const sdl::Sprite& sprite, std::int64_t age_ms,
            const SDL_Rect& to) const;

 private:
  SDL_Texture* upload(const Sheet& sheet, const std::vector<std::uint32_t>& pixels);

  SDL_Renderer* renderer_ = nullptr;
  std::vector<Sheet> sheets_;
  std::vector<Owned<SDL_Texture>> textures_;
  std::map<std::string, Entry, std::less<>> entries_;
};

}  // namespace kiln::detail
