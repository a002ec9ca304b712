#include <kiln/detail/drawing/bitmap.hpp>

#include <kiln/detail/sdl_handles.hpp>

#include <SDL_image.h>

#include <algorithm>
#include <cstring>

namespace kiln::detail {
namespace {

/// The product of two fractions of 255.
std::uint8_t times(int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); }

Owned<SDL_Surface> load(const rooms::Image& image) {
  // TGA has no signature, so only its name tells what it is.
  const char* extension = image.name.c_str() + (image.name.rfind('.') + 1);
  SDL_RWops* stream = SDL_RWFromConstMem(image.bytes.data(), static_cast<int>(image.bytes.size()));
  if (stream == nullptr) return nullptr;
  const Owned<SDL_Surface> surface{IMG_LoadTyped_RW(stream, 1, extension)};
  if (!surface) return nullptr;
  return Owned<SDL_Surface>{SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGBA32, 0)};
}

}  // namespace

Result<Bitmap> decode(const rooms::Image& image) {
  if (image.bytes.empty()) return Error{"cannot decode ", image.name, ": it is empty"};
  const Owned<SDL_Surface> surface = load(image);
  if (!surface) return sdl_error("decode " + image.name);
  if (std::max(surface->w, surface->h) > max_bitmap_side) {
    return Error{image.name, " has more than ", max_bitmap_side, " pixels on a side"};
  }
  Bitmap bitmap{surface->w, surface->h};
  for (int y = 0; y < bitmap.height; ++y) {
    const char* line =
        static_cast<const char*>(surface->pixels) + std::ptrdiff_t{y} * surface->pitch;
    std::memcpy(bitmap.row(y), line, sizeof(Pixel) * static_cast<std::size_t>(bitmap.width));
  }
  if (const auto key = image.key) {
    std::ranges::replace(bitmap.pixels, Pixel{key->r, key->g, key->b, 255}, Pixel{});
  }
  std::ranges::transform(bitmap.pixels, bitmap.pixels.begin(), premultiplied);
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
