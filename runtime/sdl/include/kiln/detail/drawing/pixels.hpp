#pragma once

// Arithmetic on whole pixels, which no position, however wild, can overflow.

#include <kiln/sdl/sprite.hpp>
#include <kiln/vec2.hpp>

#include <SDL_render.h>

#include <algorithm>
#include <cmath>

namespace kiln::detail {

/// Beyond any world that a float can measure in pixels, yet sums of coordinates still fit an int.
inline constexpr int far_away = 1 << 26;

inline int to_pixel(double coordinate) {
  if (std::isnan(coordinate)) return -far_away;
  return static_cast<int>(std::floor(std::clamp<double>(coordinate, -far_away, far_away) + 0.5));
}

inline SDL_RendererFlip flip_of(bool x, bool y) {
  return static_cast<SDL_RendererFlip>((x ? SDL_FLIP_HORIZONTAL : 0) | (y ? SDL_FLIP_VERTICAL : 0));
}

inline SDL_Color channels(sdl::Color color) {
  return {static_cast<Uint8>(color.rgb >> 16U), static_cast<Uint8>(color.rgb >> 8U),
          static_cast<Uint8>(color.rgb), color.alpha};
}

inline bool is_software(SDL_Renderer& renderer) {
  SDL_RendererInfo info{};
  return SDL_GetRendererInfo(&renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

inline Vec2 to_vec2(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

/// Where a picture goes on an output: centred, at the largest scale that fits.
inline SDL_Rect fit_picture(SDL_Point picture, SDL_Point output, bool fractional = false) {
  const double most = std::min(1.0 * output.x / picture.x, 1.0 * output.y / picture.y);
  const double scale = fractional ? most : std::max(1.0, std::floor(most));
  const SDL_Point size{std::max(1, to_pixel(picture.x * scale)),
                       std::max(1, to_pixel(picture.y * scale))};
  return {(output.x - size.x) / 2, (output.y - size.y) / 2, size.x, size.y};
}

/// From 0 to `count` - 1, for a negative `index` too.
template <class Integer>
Integer wrap(Integer index, Integer count) {
  const Integer rest = index % count;
  return rest < 0 ? rest + count : rest;
}

/// Rounds down, where `/` rounds towards zero.
template <class Integer>
Integer divide_down(Integer number, Integer divisor) {
  return number / divisor - (number % divisor < 0 ? 1 : 0);
}

}  // namespace kiln::detail
