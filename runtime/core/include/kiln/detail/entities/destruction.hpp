#pragma once

#include <kiln/detail/stores/core.hpp>

namespace kiln::detail {

/// Whether it is part of a cascade whose hooks are running, and so alive only until they end.
[[nodiscard]] inline bool is_dying(const Core& core, Slot slot) {
  return core.scratch.marked.test(slot);
}

/// Destroys a living entity and all that its lists take with it.
void destroy_tree(Core& core, Slot slot, Reuse reuse);

KILN_INLINE void destroy(Core& core, Entity entity) {
  if (!core.entities.is_alive(entity)) return;
  const Slot slot = Handle::slot(entity);
  if (core.loops.holds != 0 || core.entities.is_entangled(slot)) {
    destroy_tree(core, slot, core.reuse());
    return;
  }
  core.entities.kill(slot);
  core.entities.release(slot);
}

void destroy_all(Core& core);

/// Takes back a creation. Its slots are free at once, in a loop too, but not in a hook.
inline void undo_creation(Core& core, Entity entity) {
  if (core.entities.is_alive(entity)) destroy_tree(core, Handle::slot(entity), Reuse::at_once);
}

}  // namespace kiln::detail
