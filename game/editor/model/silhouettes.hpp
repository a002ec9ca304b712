#pragma once

#include <kiln/detail/drawing/gallery.hpp>
#include <kiln/rooms/room.hpp>

namespace editor {

/// Which pixels of a room's tiles show. An animation shows wherever any of its frames does.
class Silhouettes {
 public:
  /// Whether that pixel of the unflipped tile hides most of what is under it.
  bool is_solid(const kiln::rooms::Room& room, const kiln::rooms::Tile& tile, int x, int y);

  /// Round all that shows, from the tile's corner. It has no size for a gap in a sheet.
  kiln::rooms::Area bounds(const kiln::rooms::Room& room, const kiln::rooms::Tile& tile);

 private:
  [[nodiscard]] int opacity(const kiln::rooms::Tile& tile, int x, int y) const;

  kiln::detail::Gallery gallery_;
};

}  // namespace editor
