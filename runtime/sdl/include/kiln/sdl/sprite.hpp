#pragma once

#include <kiln/vec2.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln::sdl {

struct Color {
  std::uint32_t rgb = 0xffffff;
  std::uint8_t alpha = 255;
};

/// One showing of a sprite or an animation of `Settings::assets` or `art`.
struct Sprite {
  std::string_view name{};
  Vec2 at{};  ///< Where the anchor lands.
  int column = 0;
  int row = 0;
  std::int64_t age = 0;  ///< In ticks. For an animation, this picks the column.
  int level = 0;         ///< A `SpriteList` draws higher levels later.
  float lift = 0;        ///< It is drawn this much higher, but still sorted by `at`.
  bool flip_x = false;   ///< Mirrors it about its anchor.
  bool flip_y = false;
  float scale = 1;               ///< About its anchor.
  Color tint{};                  ///< Multiplies its colors and its alpha.
  Color flash{0xffffff, 0};      ///< Covers its shape; with an alpha of 255, nothing else shows.
  float angle = 0;               ///< About its anchor, after any flip: clockwise, in radians.
  std::optional<Vec2> anchor{};  ///< In place of its own, in parts of its frame: 0.5 is the middle.
};

}  // namespace kiln::sdl
