#pragma once

#include <kiln/detail/drawing/stamps.hpp>

#include <algorithm>

namespace kiln::detail {

/// A pixel's channels from 0 to 1, with its colors multiplied by alpha.
using Sample = std::array<float, 4>;

inline Sample to_sample(Pixel pixel) {
  const auto fraction = [](std::uint8_t value) { return static_cast<float>(value) / 255; };
  return {fraction(pixel[0]), fraction(pixel[1]), fraction(pixel[2]), fraction(pixel[3])};
}

/// Rounds to the nearest 255th.
inline Pixel to_bytes(const Sample& sample) {
  const auto byte = [](float value) {
    return static_cast<std::uint8_t>((static_cast<int>(std::clamp(value, 0.0F, 1.0F) * 510) + 1) /
                                     2);
  };
  return {byte(sample[0]), byte(sample[1]), byte(sample[2]), byte(sample[3])};
}

/// What a stamp shows at the centre of a pixel within its bounds. `image` is its picture, tinted.
/// As in Tiled, a flipped or turned stamp is interpolated; a scaled one is never blurred.
[[nodiscard]] Sample sample(const Stamp& stamp, const Bitmap& image, SDL_Point pixel);

}  // namespace kiln::detail
