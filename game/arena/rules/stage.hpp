#pragma once

#include <arena/world.hpp>
#include <kiln/rooms.hpp>

#include "common.hpp"

namespace arena {

/// Fills `Spots` from the map, or changes nothing.
kiln::Result<void> find_spots(World& world, const kiln::rooms::Room& stage);

/// Empties the world and sets up a new match, for the players who were in the last one.
kiln::Result<void> begin_match(World& world, rooms::Atlas& atlas);

}  // namespace arena
