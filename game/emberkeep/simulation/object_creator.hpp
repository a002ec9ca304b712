#pragma once

#include <emberkeep/world.hpp>

#include "room.hpp"

namespace emberkeep {

/// Puts a room into the world: all of it or, with an error, none.
kiln::Result<void> fill(World& world, const Room& room);

}  // namespace emberkeep
