// The cells of a room that a game may change: where they are, how a save names what they hold, and
// which walls they make. Points are in the map's own coordinates.
#pragma once

#include <kiln/function_ref.hpp>
#include <kiln/result.hpp>
#include <kiln/rooms/room.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln::rooms::detail {

struct Site {
  const Layer* layer = nullptr;
  std::int32_t column = 0;
  std::int32_t row = 0;
};

/// The first of that name, or null.
[[nodiscard]] const Layer* tile_layer(const Room& room, std::string_view name);

/// The layer's area, grown to hold the whole room: an infinite map's layers end with their tiles.
[[nodiscard]] Area reach_of(const Room& room, const Layer& layer);

/// Empty if the point is out of the layer's reach, or the layer is not of tiles.
[[nodiscard]] std::optional<Site> site_at(const Room& room, const Layer& layer, Vec2 point);

[[nodiscard]] Vec2 corner_of(const Room& room, const Site& site);

/// The cell that shows a tile, which may be null.
Result<Cell> cell_for(const Room& room, const Tile* tile, Flips flips);

/// A cell by names that outlast an edit to the map, as a global tile id does not.
struct SavedCell {
  std::uint32_t tileset = 0;  // its key, or 0 for an empty cell
  std::uint32_t tile = 0;
  std::uint8_t flips = 0;
};

/// Zero if the layer is not the room's, or the pack has no terrain.
[[nodiscard]] std::uint32_t key_of(const Room& room, const Layer& layer);

/// The room must have terrain.
[[nodiscard]] SavedCell to_saved(const Room& room, Cell cell);

/// Empty if the map has lost that tile.
[[nodiscard]] std::optional<Cell> from_saved(const Room& room, const SavedCell& saved);

/// The walls that depend on what a site holds, given that it holds `cell` and `others` knows the
/// other layers. It visits those that are entities, and returns the value for a table's cell.
std::uint8_t walls_at(const Shared& shared, const Room& room, const Site& site, Cell cell,
                      CellSource others, FunctionRef<void(const Wall&)> visit);

}  // namespace kiln::rooms::detail
