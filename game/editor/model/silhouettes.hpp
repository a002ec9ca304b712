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

  /// A tile is faint if it is translucent all over, or no more than specks.
  enum class Ink : std::uint8_t { bold, faint_light, faint_shadow };
  Ink ink(const kiln::rooms::Room& room, const kiln::rooms::Tile& tile);

 private:
  /// Calls `visit(x, y, pixel)` for all that shows in any frame.
  template <class Visit>
  void for_each_pixel(const kiln::rooms::Tile& tile, Visit visit) const;

  /// Premultiplied, and clear outside the tile.
  [[nodiscard]] kiln::detail::Pixel pixel(const kiln::rooms::Tile& tile, int x, int y) const;

  kiln::detail::Gallery gallery_;
};

}  // namespace editor
