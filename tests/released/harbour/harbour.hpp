#pragma once

#include <harbour/world.hpp>

namespace harbour {

/// How many `on_added` calls still await their `on_removed`.
extern int lit_lanterns;

/// Makes one of each prefab through `AnyPrefab`, and gives how many were made.
int make_one_of_each(World& world);

}  // namespace harbour
