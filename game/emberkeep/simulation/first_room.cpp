#include "room.hpp"
#include "terrain.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace emberkeep {
namespace {

/// One letter for each Tile, in order.
constexpr std::string_view legend = ".:~#";

// clang-format off
constexpr std::array<std::string_view, 12> map{
    "####################",
    "####################",
    "#........::........#",
    "#........::........#",
    "#.......::::.......#",
    "#:::::::::::.......#",
    "#.......::::.......#",
    "#........::..~~~...#",
    "#........::.~~~~~..#",
    "#........::.~~~~~..#",
    "#........::........#",
    "####################",
};
// clang-format on

/// The middle of a tile.
kiln::Vec2 tile(float column, float row) {
  return kiln::Vec2{column + 0.5F, row + 0.5F} * tile_size;
}

}  // namespace

Room first_room() {
  using namespace prefab;
  static const auto spawn_points = std::to_array<AnyPrefab>({
      prefab::Hero{tile(9.5F, 5)},

      Gate{tile(9.5F, 1)},
      Banner{tile(6, 1)},
      Banner{tile(13, 1)},
      Brazier{tile(7.75F, 2.25F)},
      Brazier{tile(11.25F, 2.25F)},

      Tree{tile(2, 3.25F)},
      Tree{tile(17.25F, 3.5F)},
      Tree{tile(1.75F, 9.5F)},
      Tree{tile(6.75F, 8.75F)},

      Bush{tile(13, 4)},
      Bush{tile(13, 5)},
      Bush{tile(14, 3)},
      Bush{tile(15, 4)},
      Bush{tile(15, 5)},
      Bush{tile(4, 3)},
      Bush{tile(5, 3)},
      Bush{tile(5, 2)},
      Bush{tile(5, 10)},
      Bush{tile(4, 9)},
      Bush{tile(4, 10)},
      Bush{tile(18, 7)},
      Bush{tile(18, 10)},
      Bush{tile(17, 10)},

      Flower{.at = tile(14, 4.25F), .kind = 1, .phase = 0},
      Flower{.at = tile(14, 5.25F), .kind = 1, .phase = 18},
      Flower{.at = tile(6.25F, 3.75F), .kind = 0, .phase = 9},
      Flower{.at = tile(7, 4.25F), .kind = 0, .phase = 27},
      Flower{.at = tile(3.5F, 7), .kind = 1, .phase = 45},
      Flower{.at = tile(4.25F, 6.5F), .kind = 0, .phase = 36},
      Flower{.at = tile(4.5F, 7.5F), .kind = 0, .phase = 54},
      Flower{.at = tile(12, 10.4F), .kind = 1, .phase = 9},
      Flower{.at = tile(11.25F, 10), .kind = 0, .phase = 45},
      Flower{.at = tile(16.5F, 6.5F), .kind = 0, .phase = 27},
      Flower{.at = tile(17.25F, 6), .kind = 1, .phase = 63},

      Ripple{.at = tile(12.75F, 8.5F), .phase = 32},
      Ripple{.at = tile(14, 7.5F), .phase = 64},
      Ripple{.at = tile(15, 8.75F), .phase = 0},
  });

  Room room{.terrain = {}, .spawn_points = spawn_points};
  for (std::size_t row = 0; row < map.size(); ++row) {
    std::ranges::transform(map[row], room.terrain.rows[row].begin(),
                           [](char letter) { return static_cast<Tile>(legend.find(letter)); });
  }
  return room;
}

}  // namespace emberkeep
