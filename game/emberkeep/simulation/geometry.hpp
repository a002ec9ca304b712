#pragma once

#include <emberkeep/type/Box.hpp>
#include <emberkeep/type/Terrain.hpp>

#include <cmath>
#include <cstddef>
#include <iterator>

namespace emberkeep {

inline constexpr float tile_size = 16;

/// A box in its place.
struct Area {
  kiln::Vec2 center;
  Box box;

  [[nodiscard]] bool overlaps(const Area& other) const {
    return std::abs(center.x - other.center.x) < box.half.x + other.box.half.x &&
           std::abs(center.y - other.center.y) < box.half.y + other.box.half.y;
  }
};

/// All that lies outside the room is wall.
inline Tile tile_at(const Terrain& terrain, int column, int row) {
  if (row < 0 || row >= std::ssize(terrain.rows)) return Tile::wall;
  const auto& tiles = terrain.rows[static_cast<std::size_t>(row)];
  if (column < 0 || column >= std::ssize(tiles)) return Tile::wall;
  return tiles[static_cast<std::size_t>(column)];
}

}  // namespace emberkeep
