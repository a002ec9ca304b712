#pragma once

#include <emberkeep/type/Terrain.hpp>

#include <cstddef>
#include <iterator>

namespace emberkeep {

inline constexpr float tile_size = 16;

/// All that lies outside the room is wall.
inline Tile tile_at(const Terrain& terrain, int column, int row) {
  if (row < 0 || row >= std::ssize(terrain.rows)) return Tile::wall;
  const auto& tiles = terrain.rows[static_cast<std::size_t>(row)];
  if (column < 0 || column >= std::ssize(tiles)) return Tile::wall;
  return tiles[static_cast<std::size_t>(column)];
}

}  // namespace emberkeep
