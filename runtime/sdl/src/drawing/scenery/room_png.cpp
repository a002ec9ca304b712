#include <kiln/detail/drawing/pixels.hpp>
#include <kiln/detail/drawing/scenery.hpp>

#include "compositor.hpp"

namespace kiln::detail {
namespace {

constexpr int max_side = 1 << 16;
constexpr std::int64_t max_pixels = 1 << 28;
constexpr int band_height = 256;
constexpr int max_margin = 256;

/// Tiled's picture is wider than the room by its layers' offsets, to the left (-1) or the right
/// (1). How a pixel is rounded depends on its neighbours, so those just outside are drawn here too.
int margin(std::span<const rooms::Layer> layers, float side) {
  float most = 0;
  for (const rooms::Layer& layer : layers) most = std::max(most, layer.offset.x * side);
  return std::min(to_pixel(std::ceil(most)), max_margin);
}

/// Copies a band of the picture into its place, on black.
void flatten(const Bitmap& band, int left, int top, SDL_Surface& surface) {
  for (int y = 0; y < band.height; ++y) {
    auto* out =
        static_cast<std::uint8_t*>(surface.pixels) + std::ptrdiff_t{top + y} * surface.pitch;
    for (int x = 0; x < surface.w; ++x) {
      const Pixel pixel = band.row(y)[left + x];
      for (std::size_t channel = 0; channel < alpha_channel; ++channel) {
        *out++ = static_cast<std::uint8_t>((pixel[channel] * pixel[alpha_channel] + 127) / 255);
      }
    }
  }
}

}  // namespace

Result<std::string> room_png(const rooms::Room& room, std::span<const rooms::Layer> layers) {
  const int width = std::max(to_pixel(room.bounds.size.x), 1);
  const int height = std::max(to_pixel(room.bounds.size.y), 1);
  if (std::max(width, height) > max_side || std::int64_t{width} * height > max_pixels) {
    return Error{"the room ",
                 room.name,
                 " is ",
                 width,
                 " by ",
                 height,
                 " pixels, but a picture has at most ",
                 max_side,
                 " on a side and ",
                 max_pixels,
                 " in all"};
  }
  Gallery gallery;
  if (const auto loaded = gallery.load(room); !loaded) return loaded.error();
  const Owned<SDL_Surface> surface{
      SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_RGB24)};
  if (!surface) return sdl_error("make the picture");

  const int left = margin(layers, -1);
  // In bands, so that a large room is in memory only once.
  for (int top = 0; top < height; top += band_height) {
    Bitmap band{left + width + margin(layers, 1), std::min(band_height, height - top)};
    const RoomView view{
        .area = {room.bounds.corner + to_vec2(-left, top), to_vec2(band.width, band.height)},
        .parallax = false,
        .spawning_objects = true};
    for (const rooms::Layer& layer : layers) {
      each_stamp(gallery, room, layer, view,
                 [&](const Stamp& stamp) { composite(band, stamp, layer.tint, layer.blend); });
    }
    flatten(band, left, top, *surface);
  }
  return encode_png(*surface);
}

}  // namespace kiln::detail
