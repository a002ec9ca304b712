#pragma once

#include <kiln/vec2.hpp>

#include <cstdint>
#include <string_view>

namespace kiln::detail {
class Painter;
}

namespace kiln::sdl {

struct Color {
  std::uint32_t rgb = 0xffffff;
  std::uint8_t alpha = 255;
};

enum class Align : std::uint8_t { left, center, right };

struct TextStyle {
  Color color{};
  Align align = Align::left;
  int scale = 1;
};

/// The game's picture, in its own pixels, with (0, 0) at the top left and y downwards.
/// Positions are rounded to whole pixels, and what falls outside the picture is left out.
class Canvas {
 public:
  explicit Canvas(detail::Painter& painter) : painter_{&painter} {}

  void clear(Color color);
  void rectangle(Vec2 corner, Vec2 size, Color color);
  void disc(Vec2 center, float radius, Color color);

  /// `radius` is the outer one.
  void ring(Vec2 center, float radius, float thickness, Color color);

  /// Draws one frame of a sprite of `Settings::art`, with its anchor at `at`. Columns and rows
  /// wrap around, so a counter plays an animation. An unknown name ends the game with an error.
  void sprite(std::string_view name, Vec2 at, int column = 0, int row = 0);

  /// Draws ASCII text in cells of 6 by 10 pixels; `at` is on its top edge. '\n' starts a line.
  void text(std::string_view text, Vec2 at, const TextStyle& style = {});

 private:
  detail::Painter* painter_;
};

}  // namespace kiln::sdl
