#include <kiln/detail/drawing/bitmap.hpp>

#include <kiln/detail/sdl_handles.hpp>

#include <SDL_image.h>

#include <algorithm>
#include <cstring>

namespace kiln::detail {
namespace {

/// The product of two fractions of 255.
std::uint8_t times(int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); }

}  // namespace

Result<Bitmap> bitmap_of(SDL_Surface& surface) {
  const Owned<SDL_Surface> rgba{SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_RGBA32, 0)};
  if (!rgba) return sdl_error("convert an image");
  Bitmap bitmap{rgba->w, rgba->h};
  for (int y = 0; y < bitmap.height; ++y) {
    const char* line = static_cast<const char*>(rgba->pixels) + std::ptrdiff_t{y} * rgba->pitch;
    std::memcpy(bitmap.row(y), line, sizeof(Pixel) * static_cast<std::size_t>(bitmap.width));
  }
  return bitmap;
}

Result<Bitmap> decode(const std::string& file_name, std::string_view bytes) {
  if (bytes.empty()) return Error{"cannot decode ", file_name, ": it is empty"};
  // TGA has no signature, so only its name tells what it is.
  const char* extension = file_name.c_str() + (file_name.rfind('.') + 1);
  const Owned<SDL_Surface> surface{IMG_LoadTyped_RW(stream_of(bytes), 1, extension)};
  if (!surface) return sdl_error("decode " + file_name);
  if (std::max(surface->w, surface->h) > max_bitmap_side) {
    return Error{file_name, " has more than ", max_bitmap_side, " pixels on a side"};
  }
  return bitmap_of(*surface);
}

Result<Bitmap> decode(const rooms::Image& image) {
  auto bitmap = decode(image.name, image.bytes);
  if (!bitmap) return bitmap;
  if (const auto key = image.key) {
    std::ranges::replace(bitmap->pixels, Pixel{key->r, key->g, key->b, 255}, Pixel{});
  }
  std::ranges::transform(bitmap->pixels, bitmap->pixels.begin(), premultiplied);
  return bitmap;
}

Result<std::string> encode_png(SDL_Surface& surface) {
  std::string bytes;
  SDL_RWops stream{};
  stream.hidden.unknown.data1 = &bytes;
  stream.seek = [](SDL_RWops*, Sint64, int) { return Sint64{-1}; };
  stream.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
    auto& written = *static_cast<std::string*>(self->hidden.unknown.data1);
    written.append(static_cast<const char*>(data), size * count);
    return count;
  };
  if (IMG_SavePNG_RW(&surface, &stream, 0) != 0) return sdl_error("encode the screenshot");

  // Without libpng, SDL2_image drops all but the low 16 bits of each side from the header.
  constexpr std::size_t width_at = 16;
  constexpr std::size_t height_at = 20;
  const auto is_cut = [&](int side, std::size_t at) { return side > 0xFFFF && bytes[at + 1] == 0; };
  if (is_cut(surface.w, width_at) || is_cut(surface.h, height_at)) {
    return Error{"this build of SDL2_image writes pictures of at most 65535 pixels on a side"};
  }
  return bytes;
}

Bitmap tinted(Bitmap bitmap, rooms::Color tint) {
  const Pixel color{tint.r, tint.g, tint.b, 255};
  for (Pixel& pixel : bitmap.pixels) {
    // Tiled multiplies as if the pixel lay on white, and then cuts its shape out again.
    const int alpha = pixel[alpha_channel];
    for (std::size_t channel = 0; channel < pixel.size(); ++channel) {
      const int on_white = pixel[channel] + 255 - alpha;
      pixel[channel] = times(times(times(on_white, color[channel]), alpha), tint.a);
    }
  }
  return bitmap;
}

Pixel premultiplied(Pixel pixel) {
  const auto [red, green, blue, alpha] = pixel;
  if (alpha == 255) return pixel;
  return {times(red, alpha), times(green, alpha), times(blue, alpha), alpha};
}

Pixel unpremultiplied(Pixel pixel) {
  const int alpha = pixel[alpha_channel];
  if (alpha == 0 || alpha == 255) return pixel;
  for (std::size_t channel = 0; channel < alpha_channel; ++channel) {
    pixel[channel] = static_cast<std::uint8_t>((pixel[channel] * 255 + alpha / 2) / alpha);
  }
  return pixel;
}

}  // namespace kiln::detail
