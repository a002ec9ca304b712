#pragma once

#include <kiln/result.hpp>
#include <kiln/sdl/game.hpp>

#include "art.hpp"
#include "handles.hpp"

#include <map>
#include <string>
#include <vector>

namespace kiln::detail {

/// Draws a game's picture with one SDL renderer, and owns the textures for it.
class Painter {
 public:
  static Result<Painter> create(SDL_Renderer& renderer, const sdl::Settings& settings);

  /// Has the game draw itself, then copies the picture to `place` on the renderer's output.
  Result<void> paint(sdl::Game& game, const SDL_Rect& place);

  [[nodiscard]] const SDL_Rect& bounds() const { return bounds_; }
  void fill(const SDL_Rect& area, sdl::Color color);
  void sprite(std::string_view name, int column, int row, SDL_Point at);
  void glyph(int column, int row, SDL_Point at, int scale, sdl::Color color);

  /// Makes `paint` fail. The first error is the one kept.
  void fail(const Error& error);

 private:
  struct Sprite {
    Sheet sheet;
    Owned<SDL_Texture> texture;
  };
  using Sprites = std::map<std::string, Sprite, std::less<>>;

  Painter(SDL_Renderer& renderer, SDL_Rect bounds) : renderer_{&renderer}, bounds_{bounds} {}

  Result<void> upload(std::string_view art, Sprites& sprites);
  void copy(const Sprite& sprite, int column, int row, SDL_Point at, int scale);

  SDL_Renderer* renderer_;
  SDL_Rect bounds_;
  Owned<SDL_Texture> picture_;
  Sprites sprites_;
  Sprites fonts_;
  Result<void> outcome_;
};

}  // namespace kiln::detail
