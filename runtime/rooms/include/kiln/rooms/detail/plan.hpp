// What a pack says about spawning. docs/pack-format.md gives the meaning of each field.
#pragma once

#include <kiln/vec2.hpp>

#include <cstdint>
#include <string>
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

/// What the rooms of a pack have in common, each thing once.
struct Shared {
  std::vector<Prefab> prefabs;
  std::vector<Arguments> arguments;
  std::vector<Table> tables;
  std::vector<Outline> outlines;
};

enum class WallKind : std::uint8_t { table, box, outline };

struct Wall {
  WallKind kind = WallKind::box;
  std::uint8_t solid = 0;
  std::uint8_t levels = 0;
  std::uint32_t shape = 0;  // among the tables or the outlines
  Vec2 at;
  Vec2 half;
};

struct Spawn {
  std::uint32_t object = 0;
  std::uint32_t arguments = 0;
  Vec2 at;
  std::vector<std::uint32_t> links;  // to spawns of the same plan
};

struct Plan {
  std::vector<Wall> walls;
  std::uint32_t urgent = 0;  // how many of the first spawns are exempt from a budget
  std::vector<Spawn> spawns;
};

}  // namespace kiln::rooms::detail
