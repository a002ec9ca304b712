// One compiled map. Coordinates are Tiled's: pixels from the map's origin, with y downwards.
#pragma once

#include <kiln/function_ref.hpp>
#include <kiln/rooms/detail/plan.hpp>
#include <kiln/rooms/property.hpp>
#include <kiln/rooms/tiles.hpp>
#include <kiln/vec2.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::rooms {

struct Rect {
  Vec2 corner;  // the top left
  Vec2 size;

  [[nodiscard]] constexpr Vec2 centre() const { return corner + size / 2; }
  bool operator==(const Rect&) const = default;
};

/// A global tile id with its flips, as Tiled stores it. Room::tile gives the tile.
struct Cell {
  std::uint32_t bits = 0;

  [[nodiscard]] constexpr std::uint32_t gid() const { return bits & 0x0FFF'FFFFU; }
  [[nodiscard]] constexpr Flips flips() const {
    return {(bits & 0x8000'0000U) != 0, (bits & 0x4000'0000U) != 0, (bits & 0x2000'0000U) != 0};
  }
};

enum class Shape : std::uint8_t {
  rectangle,
  ellipse,
  point,
  polygon,
  polyline,
  text,
  tile,
  capsule,
};

struct Object {
  std::uint32_t id = 0;
  std::string type;  // its class
  std::string name;
  Shape shape = Shape::rectangle;
  bool visible = true;
  bool spawns = false;  // it becomes an entity, so a game draws that and not its tile
  float opacity = 1;
  Rect bounds;               // round it as it lies in the room: turned, and with its layer's offset
  Rect box;                  // in its layer, before it is turned
  Vec2 pivot;                // in its layer: Tiled's x and y
  float rotation = 0;        // clockwise degrees about the pivot
  std::vector<Vec2> points;  // of a polygon or a polyline, from the pivot
  std::string text;          // of a text
  const Tile* tile = nullptr;  // of a tile object, scaled to the box
  Flips flips;
  std::vector<Property> properties{};  // without its tile's, in which these two calls also look

  [[nodiscard]] std::string_view property(std::string_view key,
                                          std::string_view fallback = {}) const {
    return detail::text_in(
        properties, tile != nullptr ? detail::Properties{tile->properties} : detail::Properties{},
        key, fallback);
  }
  [[nodiscard]] float number(std::string_view key, float fallback = 0) const {
    return detail::number_in(
        properties, tile != nullptr ? detail::Properties{tile->properties} : detail::Properties{},
        key, fallback);
  }
};

struct Decoration {
  const Tile* tile = nullptr;
  Flips flips;
  Vec2 corner;  // the top left of the tile at its natural size, with no tileset offset
};

enum class LayerKind : std::uint8_t { tiles, objects, image, decorations };

enum class Blend : std::uint8_t {
  normal,
  add,
  multiply,
  screen,
  overlay,
  darken,
  lighten,
  color_dodge,
  color_burn,
  hard_light,
  soft_light,
  difference,
  exclusion,
};

/// What its groups passed down is already part of it.
struct Layer {
  std::string name;
  LayerKind kind = LayerKind::tiles;
  bool visible = true;
  bool front = false;  // drawn over a game's sprites
  Blend blend = Blend::normal;
  float opacity = 1;
  Color tint;
  Vec2 offset;
  Vec2 parallax{1, 1};

  Area area;                // of tiles: in cells. An infinite map's may begin below zero.
  std::vector<Cell> cells;  // of tiles: the area, row by row

  std::vector<Object> objects;  // of objects: in drawing order

  std::uint32_t image = 0;  // of an image: in Pack::images(), with its corner at the offset
  bool repeats_x = false;
  bool repeats_y = false;

  std::vector<Decoration> decorations;  // of decorations: in drawing order

  std::vector<Property> properties{};

  [[nodiscard]] std::string_view property(std::string_view key,
                                          std::string_view fallback = {}) const {
    return detail::text_in(properties, {}, key, fallback);
  }
  [[nodiscard]] float number(std::string_view key, float fallback = 0) const {
    return detail::number_in(properties, {}, key, fallback);
  }

  /// Empty outside the area.
  [[nodiscard]] Cell cell(std::int32_t column, std::int32_t row) const;
};

/// Gives what a cell of a tile layer holds now, for a game that changes its cells.
using CellSource = FunctionRef<Cell(const Layer& layer, std::int32_t column, std::int32_t row)>;

enum class RenderOrder : std::uint8_t { right_down, right_up, left_down, left_up };

struct UsedTileset {
  std::uint32_t first_gid = 0;
  const Tileset* tileset = nullptr;
};

struct Room {
  std::string name;  // the map's stem
  std::string path;  // of the map, from the pack's folder
  Vec2 position;     // of its origin in a `.world`, or zero
  Rect bounds;       // its corner is zero unless the map is infinite
  std::int32_t cell_width = 0;
  std::int32_t cell_height = 0;
  RenderOrder order = RenderOrder::right_down;
  Color background{0, 0, 0, 0};
  Vec2 parallax_origin;
  std::vector<Property> properties;
  std::vector<UsedTileset> tilesets;  // by rising first_gid
  std::vector<Layer> layers;          // in drawing order
  std::span<const Image> images;      // its pack's, so that a room is all that drawing needs
  std::uint32_t pack_checksum = 0;
  detail::Plan plan;

  [[nodiscard]] std::string_view property(std::string_view key,
                                          std::string_view fallback = {}) const {
    return detail::text_in(properties, {}, key, fallback);
  }
  [[nodiscard]] float number(std::string_view key, float fallback = 0) const {
    return detail::number_in(properties, {}, key, fallback);
  }

  /// The bounds of the first object that has this name.
  [[nodiscard]] std::optional<Rect> spot(std::string_view object_name) const;

  // Each of these is null if there is none.
  [[nodiscard]] const Object* object(std::uint32_t id) const;
  [[nodiscard]] const Layer* layer(std::string_view layer_name) const;
  [[nodiscard]] const Tileset* tileset(std::string_view tileset_name) const;
  [[nodiscard]] const Tile* tile(Cell cell) const;
};

}  // namespace kiln::rooms
