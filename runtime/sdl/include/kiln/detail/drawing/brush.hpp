#pragma once

#include <kiln/detail/drawing/pages.hpp>
#include <kiln/sdl/sprite.hpp>

#include <cstddef>
#include <vector>

namespace kiln::detail {

/// Where a patch goes in the picture.
struct Stroke {
  SDL_Rect to{};  ///< Before it is turned.
  bool flip_x = false;
  bool flip_y = false;
  float angle = 0;  ///< Clockwise radians.
  Vec2 pivot{};     ///< In the picture.
};

/// Copies patches into a picture. It gathers the turned ones, and hands SDL thousands at a time.
class Brush {
 public:
  Brush(SDL_Renderer& renderer, const SDL_Rect& bounds);

  /// Whether any of it may be in the picture.
  [[nodiscard]] bool shows(const Stroke& stroke) const;

  /// The stroke must show.
  void copy(const Patch& patch, const Stroke& stroke, sdl::Color color);

  /// Must come before anything else is drawn.
  void flush();

 private:
  static constexpr std::size_t quads_a_batch = 2048;

  /// A stroke in the terms of `SDL_RenderCopyEx`.
  struct Turn {
    Vec2 corner{};
    double degrees = 0;
    Vec2 about{};  ///< From the corner.
  };

  void copy_alone(const Patch& patch, const Stroke& stroke, SDL_Color color, const Turn& turn);

  SDL_Renderer* renderer_;
  SDL_Rect bounds_;
  bool is_software_;
  SDL_Texture* page_ = nullptr;  ///< Of the batch.
  std::size_t quads_ = 0;
  std::vector<SDL_Vertex> vertices_;
  std::vector<int> indices_;
};

}  // namespace kiln::detail
