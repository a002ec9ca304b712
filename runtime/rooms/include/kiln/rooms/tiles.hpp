// A pack's pictures: images, tilesets and tiles.
#pragma once

#include <kiln/rooms/property.hpp>
#include <kiln/vec2.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::rooms {

struct Color {
  std::uint8_t r = 255;
  std::uint8_t g = 255;
  std::uint8_t b = 255;
  std::uint8_t a = 255;

  bool operator==(const Color&) const = default;
};

/// In whole pixels or cells.
struct Area {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;

  bool operator==(const Area&) const = default;
};

struct Image {
  std::string name;          // for messages
  std::string bytes;         // the file, as it is
  std::optional<Color> key;  // the colour that is transparent
};

/// The diagonal flip, which swaps x and y, is applied first.
struct Flips {
  bool horizontal = false;
  bool vertical = false;
  bool diagonal = false;

  bool operator==(const Flips&) const = default;
};

struct Tile;
struct Tileset;

struct Frame {
  const Tile* tile = nullptr;
  std::uint32_t duration_ms = 0;
};

struct Tile {
  std::uint32_t id = 0;  // within its tileset
  std::string type;      // its class
  const Tileset* tileset = nullptr;
  std::uint32_t image = 0;  // in Pack::images()
  Area source;              // the part of that image
  std::vector<Frame> frames;
  std::vector<Property> properties{};

  [[nodiscard]] std::string_view property(std::string_view key,
                                          std::string_view fallback = {}) const {
    return detail::text_in(properties, {}, key, fallback);
  }
  [[nodiscard]] float number(std::string_view key, float fallback = 0) const {
    return detail::number_in(properties, {}, key, fallback);
  }

  /// The frame of its animation at that time, or itself if it has none. An animation loops, unless
  /// it comes to rest on a frame of no duration.
  [[nodiscard]] const Tile& at(std::uint64_t time_ms) const;
};

struct Tileset {
  std::string name;
  Vec2 offset;                // added wherever one of its tiles is drawn
  bool fits_grid = false;     // in a tile layer, its tiles are scaled to the size of a cell
  bool keeps_aspect = false;  // a scaled tile is centred in its box, not stretched
  std::vector<Tile> tiles;    // by rising id
  std::vector<Property> properties{};

  [[nodiscard]] std::string_view property(std::string_view key,
                                          std::string_view fallback = {}) const {
    return detail::text_in(properties, {}, key, fallback);
  }
  [[nodiscard]] float number(std::string_view key, float fallback = 0) const {
    return detail::number_in(properties, {}, key, fallback);
  }

  /// Null if there is none.
  [[nodiscard]] const Tile* find(std::uint32_t id) const;
};

}  // namespace kiln::rooms
