#pragma once

// What a decoration is in a given room.

#include "decor.hpp"

#include <kiln/rooms/room.hpp>

namespace editor {

/// Null if the tileset or the tile has gone.
inline const kiln::rooms::Tile* find_tile(const kiln::rooms::Room& room, const Kind& kind) {
  const kiln::rooms::Tileset* tileset = room.tileset(kind.tileset);
  return tileset != nullptr ? tileset->find(kind.tile) : nullptr;
}

/// A tile that has gone is given a size, so that it can still be picked.
inline Vec2 size_of(const kiln::rooms::Tile* tile) {
  if (tile == nullptr) return {16, 16};
  return {static_cast<float>(tile->source.width), static_cast<float>(tile->source.height)};
}

inline Vec2 corner_of(Pose pose) {
  return {static_cast<float>(pose.x), static_cast<float>(pose.y)};
}

inline kiln::rooms::Decoration drawable(const kiln::rooms::Tile& tile, Pose pose) {
  return {&tile, {.horizontal = pose.flip_x, .vertical = pose.flip_y}, corner_of(pose)};
}

/// In its layer.
inline kiln::rooms::Rect box_of(const kiln::rooms::Room& room, const Decoration& decoration) {
  return {corner_of(decoration.pose), size_of(find_tile(room, decoration.kind))};
}

}  // namespace editor
