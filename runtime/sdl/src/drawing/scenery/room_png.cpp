#include <kiln/detail/drawing/pixels.hpp>
#include <kiln/detail/drawing/scenery.hpp>

#include "compositor.hpp"

namespace kiln::detail {
namespace {

constexpr int max_side = 1 << 16;
constexpr std::int64_t max_pixels = 1 << 28;
constexpr int band_height = 256;

/// Copies a band of the picture into its place, on black. Its colors are multiplied by alpha, so
/// that only drops the alpha.
void flatten(const Bitmap& band, int top, SDL_Surface& surface) {
  SDL_ConvertPixels(band.width, band.height, SDL_PIXELFORMAT_RGBA32, band.row(0), band.width * 4,
                    surface.format->format,
                    static_cast<char*>(surface.pixels) + std::ptrdiff_t{top} * surface.pitch,
                    surface.pitch);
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

  // In bands, so that a large room is in memory only once.
  for (int top = 0; top < height; top += band_height) {
    Bitmap band{width, std::min(band_height, height - top)};
    const RoomView view{
        .area = {room.bounds.corner + to_vec2(0, top), to_vec2(band.width, band.height)},
        .parallax = false,
        .spawning_objects = true};
    for (const rooms::Layer& layer : layers) {
      each_stamp(gallery, room, layer, view,
                 [&](const Stamp& stamp) { composite(band, stamp, layer.tint, layer.blend); });
    }
    flatten(band, top, *surface);
  }
  return encode_png(*surface);
}

}  // namespace kiln::detail
