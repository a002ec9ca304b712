#pragma once

#include <emberkeep/any_prefab.hpp>
#include <emberkeep/type/Terrain.hpp>

#include <span>

namespace emberkeep {

struct Room {
  Terrain terrain;
  std::span<const AnyPrefab> spawn_points;
};

/// The courtyard of the keep.
Room first_room();

}  // namespace emberkeep
