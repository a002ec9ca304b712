// What a pack says about spawning. docs/pack-format.md gives the meaning of each field.
#pragma once

#include <kiln/vec2.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace kiln::rooms::detail {

struct Prefab {
  std::string name;
  std::string signature;
};

struct Arguments {
  std::uint32_t prefab = 0;
  bool places_at = false;
  bool places_x = false;
  bool places_y = false;
  std::string values;
};

struct Table {
  Vec2 tile;
  std::uint32_t columns = 0;
  std::string cells;
};

using Outline = std::vector<Vec2>;

enum class WallKind : std::uint8_t { table, box, outline };

struct Wall {
  WallKind kind = WallKind::box;
  std::uint8_t solid = 0;
  std::uint8_t levels = 0;
  std::uint32_t shape = 0;  // among the tables or the outlines
  Vec2 at;
  Vec2 half;
};

/// The walls that a tile makes in a cell, when it is flipped in one way.
struct Footprint {
  std::uint32_t tile = 0;
  std::uint8_t flips = 0;
  std::uint8_t whole = 0;   // for a table's cell
  std::vector<Wall> parts;  // from the cell's corner

  [[nodiscard]] std::pair<std::uint32_t, std::uint8_t> order() const { return {tile, flips}; }
};

/// What the rooms of a pack have in common, each thing once.
struct Shared {
  std::vector<Prefab> prefabs;
  std::vector<Arguments> arguments;
  std::vector<Table> tables;
  std::vector<Outline> outlines;
  std::vector<std::vector<Footprint>> footprints;  // a list for each tileset
};

struct Spawn {
  std::uint32_t object = 0;
  std::uint32_t arguments = 0;
  Vec2 at;
  std::vector<std::uint32_t> links;  // to spawns of the same plan
};

/// What a game needs to change cells. It is empty unless the schema imports kiln/tiles.yaml.
struct Terrain {
  struct Set {
    std::uint32_t key = 0;
    std::uint32_t footprints = 0;
  };

  std::vector<std::uint32_t> layer_keys;           // for each of the room's layers
  std::vector<std::vector<std::uint32_t>> stacks;  // of the layers that share their tables
  std::vector<Set> tilesets;                       // for each of the room's
};

struct Plan {
  std::vector<Wall> walls;
  std::uint32_t urgent = 0;  // how many of the first spawns are exempt from a budget
  std::vector<Spawn> spawns;
  Terrain terrain{};
};

}  // namespace kiln::rooms::detail
