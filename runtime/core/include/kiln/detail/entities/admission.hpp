// The checks that come before anything is taken. A refusal is left in Core::failure.
#pragma once

#include <kiln/detail/stores/core.hpp>

#include <cstddef>

namespace kiln::detail {

bool admit_entities_slowly(Core& core, std::size_t count, const PrefabInfo* prefab);

/// Whether a store with that much room takes `count` more. Each is a step that a sweep can fail.
bool has_room(Core& core, Step step, std::string_view name, Id capacity, std::size_t room,
              std::size_t count = 1);

bool admit_items(Core& core, Id component, std::size_t count);

KILN_INLINE bool admit_entities(Core& core, std::size_t count, const PrefabInfo* prefab = nullptr) {
  if (count <= core.entities.available() && core.faults == nullptr) [[likely]]
    return true;
  return admit_entities_slowly(core, count, prefab);
}

KILN_INLINE bool admit_prefab(Core& core, const PrefabInfo& prefab) {
  if (!admit_entities(core, prefab.entities, &prefab)) return false;
  for (const PoolDemand& demand : prefab.pools) {
    if (!admit_items(core, demand.component, demand.count)) return false;
  }
  return true;
}

}  // namespace kiln::detail
