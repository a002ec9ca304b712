#pragma once

#include <kiln/result.hpp>
#include <kiln/rooms/tiles.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

struct SDL_Surface;

namespace kiln::detail {

/// Red, green, blue and alpha: the bytes of `SDL_PIXELFORMAT_RGBA32`.
using Pixel = std::array<std::uint8_t, 4>;

inline constexpr std::size_t alpha_channel = 3;
inline constexpr int max_bitmap_side = 16384;

struct Bitmap {
  Bitmap() = default;
  Bitmap(int columns, int rows)
      : width{columns},
        height{rows},
        pixels(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows)) {}

  [[nodiscard]] Pixel* row(int y) { return pixels.data() + std::ptrdiff_t{y} * width; }
  [[nodiscard]] const Pixel* row(int y) const { return pixels.data() + std::ptrdiff_t{y} * width; }

  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;
};

/// The pixels of an image file, as they are.
Result<Bitmap> decode(const std::string& file_name, std::string_view bytes);

/// Its colors are multiplied by alpha, and its color key is applied.
Result<Bitmap> decode(const rooms::Image& image);

/// A copy of a surface of any format.
Result<Bitmap> bitmap_of(SDL_Surface& surface);

Result<std::string> encode_png(SDL_Surface& surface);

/// Tints a decoded image as Tiled does.
Bitmap tinted(Bitmap bitmap, rooms::Color tint);

Pixel premultiplied(Pixel pixel);
Pixel unpremultiplied(Pixel pixel);

}  // namespace kiln::detail
