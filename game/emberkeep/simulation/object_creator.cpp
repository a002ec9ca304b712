#include "object_creator.hpp"

#include <kiln/collide.hpp>

#include "terrain.hpp"

namespace emberkeep {
namespace {

collide::Tiles solid_tiles(const Terrain& terrain) {
  using enum collide::Side;
  constexpr std::uint8_t solid = collide::mask(left, right, top, bottom);
  collide::Tiles tiles{.tile = {tile_size, tile_size},
                       .columns = static_cast<std::uint16_t>(terrain.rows[0].size())};
  for (const auto& row : terrain.rows) {
    for (const Tile tile : row) {
      tiles.cells.push_back(tile == Tile::wall || tile == Tile::water ? solid : 0);
    }
  }
  return tiles;
}

}  // namespace

kiln::Result<void> fill(World& world, const Room& room) {
  kiln::Transaction transaction{world};
  transaction.add(transaction.create(prefab::Walls{}), solid_tiles(room.terrain));
  for (const AnyPrefab& spawn_point : room.spawn_points) transaction.create(spawn_point);
  if (const auto done = transaction.commit(); !done) return done;

  world.resource<Terrain>() = room.terrain;
  return {};
}

}  // namespace emberkeep
