#pragma once

#include <kiln/detail/drawing/brush.hpp>
#include <kiln/detail/drawing/sheet.hpp>
#include <kiln/detail/warnings.hpp>

#include <deque>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace kiln::detail {

/// A game's sprites by name. A frame is given to the renderer when it is first drawn.
class Sprites {
 public:
  Sprites(SDL_Renderer& renderer, Warnings& warnings) : warnings_{&warnings}, pages_{renderer} {}

  /// Where the two have the same name, the asset is drawn.
  Result<void> load(std::string_view art, std::span<const Asset> assets);

  /// What the sprite's untrimmed frame covers, before it is turned or the view is applied.
  [[nodiscard]] SDL_Rect box_of(const sdl::Sprite& sprite, std::int64_t age_ms);

  Result<void> draw(Brush& brush, const sdl::Sprite& sprite, std::int64_t age_ms, SDL_Point view);

 private:
  struct Loaded {
    SpriteSheet sheet;
    std::vector<Patch> patches;  ///< For each frame, its colors and then its shape.
  };

  /// What a name stands for.
  struct Entry {
    Loaded* loaded = nullptr;
    const Animation* animation = nullptr;
    bool takes_column = true;

    [[nodiscard]] std::size_t frame_of(const sdl::Sprite& sprite, std::int64_t age_ms) const;
  };

  Entry keep(SpriteSheet sheet);
  void name_all(SpriteSheet sheet);
  const Entry& find(std::string_view name);

  Warnings* warnings_;
  Pages pages_;
  std::deque<Loaded> sheets_;
  std::unordered_map<std::string_view, Entry> entries_;
  Entry placeholder_;
};

}  // namespace kiln::detail
