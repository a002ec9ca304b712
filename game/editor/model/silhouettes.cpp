#include "silhouettes.hpp"

#include <algorithm>
#include <climits>

namespace editor {
namespace {

std::vector<const kiln::rooms::Tile*> frames_of(const kiln::rooms::Tile& tile) {
  if (tile.frames.empty()) return {&tile};
  std::vector<const kiln::rooms::Tile*> frames(tile.frames.size());
  std::ranges::transform(tile.frames, frames.begin(), &kiln::rooms::Frame::tile);
  return frames;
}

}  // namespace

bool Silhouettes::is_solid(const kiln::rooms::Room& room, const kiln::rooms::Tile& tile, int x,
                           int y) {
  if (!gallery_.load(room)) return true;
  return std::ranges::any_of(frames_of(tile),
                             [&](const auto* frame) { return opacity(*frame, x, y) >= 128; });
}

kiln::rooms::Area Silhouettes::bounds(const kiln::rooms::Room& room,
                                      const kiln::rooms::Tile& tile) {
  if (!gallery_.load(room)) return {};
  int left = INT_MAX, top = INT_MAX, right = 0, bottom = 0;
  for (const kiln::rooms::Tile* frame : frames_of(tile)) {
    const kiln::rooms::Area image = gallery_.picture(frame->image).area();
    for (int y = 0; y < std::min(frame->source.height, image.height); ++y) {
      for (int x = 0; x < std::min(frame->source.width, image.width); ++x) {
        if (opacity(*frame, x, y) == 0) continue;
        left = std::min(left, x);
        top = std::min(top, y);
        right = std::max(right, x + 1);
        bottom = std::max(bottom, y + 1);
      }
    }
  }
  if (right == 0) return {};
  return {left, top, right - left, bottom - top};
}

int Silhouettes::opacity(const kiln::rooms::Tile& tile, int x, int y) const {
  if (x < 0 || y < 0 || x >= tile.source.width || y >= tile.source.height) return 0;
  const kiln::detail::Bitmap& bitmap = gallery_.picture(tile.image).bitmap({});
  x += tile.source.x;
  y += tile.source.y;
  if (x < 0 || y < 0 || x >= bitmap.width || y >= bitmap.height) return 0;
  return bitmap.row(y)[x][kiln::detail::alpha_channel];
}

}  // namespace editor
