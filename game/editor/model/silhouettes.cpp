#include "silhouettes.hpp"

#include <algorithm>
#include <climits>

namespace editor {
namespace {

using kiln::detail::alpha_channel;
using kiln::detail::Pixel;

std::vector<const kiln::rooms::Tile*> frames_of(const kiln::rooms::Tile& tile) {
  if (tile.frames.empty()) return {&tile};
  std::vector<const kiln::rooms::Tile*> frames(tile.frames.size());
  std::ranges::transform(tile.frames, frames.begin(), &kiln::rooms::Frame::tile);
  return frames;
}

}  // namespace

template <class Visit>
void Silhouettes::for_each_pixel(const kiln::rooms::Tile& tile, Visit visit) const {
  for (const kiln::rooms::Tile* frame : frames_of(tile)) {
    const kiln::rooms::Area image = gallery_.picture(frame->image).area();
    for (int y = 0; y < std::min(frame->source.height, image.height); ++y) {
      for (int x = 0; x < std::min(frame->source.width, image.width); ++x) {
        if (const Pixel shown = pixel(*frame, x, y); shown[alpha_channel] != 0) visit(x, y, shown);
      }
    }
  }
}

bool Silhouettes::is_solid(const kiln::rooms::Room& room, const kiln::rooms::Tile& tile, int x,
                           int y) {
  if (!gallery_.load(room)) return true;
  return std::ranges::any_of(frames_of(tile), [&](const auto* frame) {
    return pixel(*frame, x, y)[alpha_channel] >= 128;
  });
}

kiln::rooms::Area Silhouettes::bounds(const kiln::rooms::Room& room,
                                      const kiln::rooms::Tile& tile) {
  if (!gallery_.load(room)) return {};
  int left = INT_MAX, top = INT_MAX, right = 0, bottom = 0;
  for_each_pixel(tile, [&](int x, int y, Pixel /*shown*/) {
    left = std::min(left, x);
    top = std::min(top, y);
    right = std::max(right, x + 1);
    bottom = std::max(bottom, y + 1);
  });
  if (right == 0) return {};
  return {left, top, right - left, bottom - top};
}

Silhouettes::Ink Silhouettes::ink(const kiln::rooms::Room& room, const kiln::rooms::Tile& tile) {
  if (!gallery_.load(room)) return Ink::bold;
  std::int64_t solid = 0, opacity = 0, light = 0;
  for_each_pixel(tile, [&](int /*x*/, int /*y*/, Pixel shown) {
    solid += shown[alpha_channel] >= 128 ? 1 : 0;
    opacity += shown[alpha_channel];
    light += std::max({shown[0], shown[1], shown[2]});
  });
  const auto frames = std::max<std::int64_t>(1, std::ssize(tile.frames));
  if (solid * 100 >= frames * tile.source.width * tile.source.height) return Ink::bold;
  return light * 2 > opacity ? Ink::faint_light : Ink::faint_shadow;
}

Pixel Silhouettes::pixel(const kiln::rooms::Tile& tile, int x, int y) const {
  if (x < 0 || y < 0 || x >= tile.source.width || y >= tile.source.height) return {};
  const kiln::detail::Bitmap& bitmap = gallery_.picture(tile.image).bitmap({});
  x += tile.source.x;
  y += tile.source.y;
  if (x < 0 || y < 0 || x >= bitmap.width || y >= bitmap.height) return {};
  return bitmap.row(y)[x];
}

}  // namespace editor
