#include "silhouettes.hpp"

#include <algorithm>

namespace editor {
namespace {

template <class Test>
bool any_frame(const kiln::rooms::Tile& tile, Test test) {
  if (tile.frames.empty()) return test(tile);
  return std::ranges::any_of(tile.frames, [&](const auto& frame) { return test(*frame.tile); });
}

}  // namespace

bool Silhouettes::is_solid(const kiln::rooms::Room& room, const kiln::rooms::Tile& tile, int x,
                           int y) {
  if (!gallery_.load(room)) return true;
  return any_frame(tile,
                   [&](const kiln::rooms::Tile& frame) { return opacity(frame, x, y) >= 128; });
}

bool Silhouettes::is_blank(const kiln::rooms::Room& room, const kiln::rooms::Tile& tile) {
  if (!gallery_.load(room)) return false;
  return !any_frame(tile, [&](const kiln::rooms::Tile& frame) {
    const kiln::rooms::Area image = gallery_.picture(frame.image).area();
    for (int y = 0; y < std::min(frame.source.height, image.height); ++y) {
      for (int x = 0; x < std::min(frame.source.width, image.width); ++x) {
        if (opacity(frame, x, y) > 0) return true;
      }
    }
    return false;
  });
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
