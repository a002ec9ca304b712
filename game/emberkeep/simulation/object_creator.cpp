#include "object_creator.hpp"

namespace emberkeep {

kiln::Result<void> fill(World& world, const Room& room) {
  kiln::Transaction transaction{world};
  for (const AnyPrefab& spawn_point : room.spawn_points) transaction.create(spawn_point);
  if (const auto done = transaction.commit(); !done) return done;

  world.resource<Terrain>() = room.terrain;
  return {};
}

}  // namespace emberkeep
