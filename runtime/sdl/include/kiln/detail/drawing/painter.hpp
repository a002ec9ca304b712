#pragma once

#include <kiln/detail/drawing/fonts.hpp>
#include <kiln/detail/drawing/scenery.hpp>
#include <kiln/detail/drawing/sprites.hpp>
#include <kiln/detail/sdl_handles.hpp>
#include <kiln/detail/warnings.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/result.hpp>
#include <kiln/sdl/canvas.hpp>

#include <optional>
#include <span>
#include <vector>

namespace kiln::detail {

/// Draws a game's picture with one SDL renderer, and owns the textures for it.
class Painter {
 public:
  struct Setup {
    SDL_Point size{};
    std::string_view art{};
    std::string_view assets{};
    int ticks_per_second = 60;
  };

  static Result<Painter> create(SDL_Renderer& renderer, const Setup& setup, Warnings& warnings);

  /// Has `draw` make the picture, then copies it to `place` on the renderer's output.
  Result<void> paint(FunctionRef<void(sdl::Canvas&)> draw, const SDL_Rect& place,
                     float tick_fraction = 1);

  [[nodiscard]] float tick_fraction() const { return tick_fraction_; }

  [[nodiscard]] const SDL_Rect& bounds() const { return bounds_; }
  void set_view(Vec2 corner);

  /// The first view that the last frame set, which is usually the world's, or else (0, 0).
  [[nodiscard]] Vec2 first_view() const { return first_view_.value_or(Vec2{}); }

  /// Where a position is in the picture. It and the view are rounded apart, so that things which
  /// stand still do not shift against each other as the view moves.
  [[nodiscard]] SDL_Point on_screen(Vec2 position) const;
  [[nodiscard]] SDL_Rect on_screen(Vec2 corner, Vec2 size) const;
  [[nodiscard]] SDL_Rect on_screen(const rooms::Room& room, Vec2 origin) const;

  void fill(const SDL_Rect& area, sdl::Color color);
  void text(std::string_view text, Vec2 at, const sdl::TextStyle& style);
  [[nodiscard]] Vec2 measure(std::string_view text, const sdl::TextStyle& style);
  void sprite(const sdl::Sprite& sprite);
  [[nodiscard]] SDL_Rect box_of(const sdl::Sprite& sprite);

  /// Those behind the sprites include the background. `cells` may be null.
  void layers(const rooms::Room& room, Vec2 origin, std::int64_t ticks, bool front,
              const rooms::CellSource* cells);

  /// For a game's own calls. Nothing is held back from the renderer for the rest of the frame.
  [[nodiscard]] SDL_Renderer& lend_renderer();
  [[nodiscard]] bool is_first_frame() const { return is_first_frame_; }

  /// Working space that keeps its capacity from frame to frame.
  [[nodiscard]] std::vector<int>& scratch() { return scratch_; }

  /// Makes `paint` fail. The first error is the one kept.
  void fail(const Error& error);

 private:
  Painter(SDL_Renderer& renderer, const Setup& setup, std::span<const Asset> assets,
          Warnings& warnings);

  /// Copies the picture to the output.
  void present(const SDL_Rect& place);

  /// False or null, and `paint` fails, for a call that is out of range.
  bool check(const sdl::Sprite& sprite);
  Font* font_for(const sdl::TextStyle& style);

  [[nodiscard]] std::int64_t milliseconds(std::int64_t ticks) const;

  SDL_Renderer* renderer_;
  SDL_Rect bounds_;
  int ticks_per_second_;
  float tick_fraction_ = 1;
  bool is_first_frame_ = true;
  bool is_lent_ = false;
  SDL_Point view_{};
  std::optional<Vec2> first_view_;
  Owned<SDL_Texture> picture_;
  Owned<SDL_Texture> enlarged_;  ///< On the way to a fractional scale.
  Brush brush_;
  Sprites sprites_;
  Fonts fonts_;
  Scenery scenery_;
  std::vector<int> scratch_;
  Result<void> outcome_;
};

}  // namespace kiln::detail
