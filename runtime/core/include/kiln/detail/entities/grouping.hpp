// Keeping groups in step with their components.
#pragma once

#include <kiln/detail/stores/core.hpp>

namespace kiln::detail {

void join_after_loops(Core& core, Group& group, Slot slot, Id component);
void leave_after_loops(Core& core, Group& group, Slot slot);

[[nodiscard]] KILN_INLINE Group& group_of(Core& core, Id component) {
  return core.groups[core.components[component].group];
}

/// Makes a living entity a member if it holds all the group's components, with their values. It has
/// just gained `component`, or else it is new.
KILN_INLINE void offer(Core& core, Group& group, Slot slot, Id component = none) {
  if (core.loops.holds != 0) {
    join_after_loops(core, group, slot, component);
  } else if (group.pack(slot)) {
    core.entities.entangle(slot);
  }
}

// For a grouped component that a living entity has just gained or lost.
KILN_INLINE void note_gain(Core& core, Id component, Slot slot) {
  offer(core, group_of(core, component), slot, component);
}

KILN_INLINE void note_loss(Core& core, Id component, Slot slot) {
  Group& group = group_of(core, component);
  core.loops.holds != 0 ? leave_after_loops(core, group, slot) : group.unpack(slot);
}

/// For an entity that is about to die.
void leave_groups(Core& core, Slot slot);

/// For stores that were filled directly. Those that are packed already keep their positions.
void offer_all(Core& core, Group& group);

}  // namespace kiln::detail
