// Reading and changing the tiles of loaded rooms, for a game that imports kiln/tiles.yaml.
// Points are in the world's coordinates.
#pragma once

#include <kiln/access.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/rooms.hpp>
#include <tiles/type/Change.hpp>

#include <cstdint>
#include <string_view>

namespace tiles {

using kiln::rooms::Flips, kiln::rooms::Tile;

/// The tiles of a loaded room, with every change. It is cheap to make, and must not be kept while
/// the world is compacted or the atlas takes another pack.
class View {
 public:
  using Access = kiln::Access<const rooms::Room, const Change>;

  /// Takes a world or a system. If `room` is not a loaded room, it has no tiles.
  View(Access world, const rooms::Atlas& atlas, kiln::Entity room);

  /// The topmost tile in the layers that are visible and have no parallax. Null if there is none.
  [[nodiscard]] const Tile* at(kiln::Vec2 point) const;

  /// The tile in the layer of this name, which may be hidden.
  [[nodiscard]] const Tile* at(kiln::Vec2 point, std::string_view layer) const;

  /// A cell of one of the map's layers. This makes it a `CellSource`, which a canvas draws from.
  kiln::rooms::Cell operator()(const kiln::rooms::Layer& layer, std::int32_t column,
                               std::int32_t row) const;

 private:
  [[nodiscard]] const Tile* in_layer(kiln::Vec2 point, const kiln::rooms::Layer& layer) const;

  Access world_;
  kiln::Entity room_;
  const kiln::rooms::Room* map_ = nullptr;
  kiln::Vec2 origin_;
};

namespace detail {

struct Request {
  kiln::Entity room;
  kiln::Vec2 point;
  std::string_view layer;
  const Tile* tile;
  Flips flips;
};

kiln::Result<void> set(kiln::detail::Core& core, const rooms::Atlas& atlas, const Request& request,
                       kiln::FunctionRef<void(kiln::Entity)> destroy);

}  // namespace detail

/// Puts a tile in the cell at a point, or empties the cell if `tile` is null. Its picture and its
/// walls change together, or nothing changes.
template <class Owner>
kiln::Result<void> set(Owner& owner, const rooms::Atlas& atlas, kiln::Entity room, kiln::Vec2 point,
                       std::string_view layer, const Tile* tile, Flips flips = {}) {
  return detail::set(rooms::detail::core_for_spawning(owner), atlas,
                     {room, point, layer, tile, flips},
                     [&](kiln::Entity old) { owner.destroy(old); });
}

}  // namespace tiles
