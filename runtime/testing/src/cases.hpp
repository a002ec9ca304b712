// Each kind of generated test. To add one, declare it here and list it in generated.cpp.
#pragma once

#include <kiln/testing/detail/generated.hpp>

#include "trial.hpp"

namespace kiln::testing::detail {

/// Sweeps each way to make the prefab, and abandons a transaction. `none` is an empty entity.
Report test_creation(const Worlds& worlds, Id prefab);

/// Sweeps cloning an entity of the prefab.
Report test_cloning(const Worlds& worlds, Id prefab);

/// Sweeps adding a component that is pooled or has hooks, or requires such a one.
Report test_addition(const Worlds& worlds, Id component);

/// Saving and loading, a snapshot and compaction each keep a world that has the prefab.
Report test_round_trips(const Worlds& worlds, const Saves& saves, Id prefab);

/// All of those in a seeded random order.
Report test_random_mix(const Worlds& worlds, const Saves& saves);

/// Compacts, and finds any difference but in the handles.
void expect_compaction_to_keep_the_world(const Trial& trial);

}  // namespace kiln::testing::detail
