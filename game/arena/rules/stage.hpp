#pragma once

#include <arena/world.hpp>

#include "common.hpp"

namespace arena {

/// Empties the world and sets up a new match, for the players who were in the last one.
kiln::Result<void> begin_match(World& world);

}  // namespace arena
