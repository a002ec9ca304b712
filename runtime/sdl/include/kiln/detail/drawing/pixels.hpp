#pragma once

// Arithmetic on whole pixels, which no position, however wild, can overflow.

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
  return (index % count + count) % count;
}

/// Rounds down, where `/` rounds towards zero.
template <class Integer>
Integer divide_down(Integer number, Integer divisor) {
  return number / divisor - (number % divisor < 0 ? 1 : 0);
}

}  // namespace kiln::detail
