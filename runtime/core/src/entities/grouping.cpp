#include <kiln/detail/entities/grouping.hpp>

namespace kiln::detail {

void join_after_loops(Core& core, Group& group, Slot slot, Id component) {
  group.pack_later(slot, component);
  if (group.joiners().test(slot)) core.entities.entangle(slot);
  core.loops.needs_sweep |= !group.is_settled();
}

void leave_after_loops(Core& core, Group& group, Slot slot) {
  group.unpack_later(slot);
  core.loops.needs_sweep |= !group.is_settled();
}

void leave_groups(Core& core, Slot slot) {
  for (Group& group : core.groups) {
    core.loops.holds != 0 ? group.discard_later(slot) : group.discard(slot);
    core.loops.needs_sweep |= !group.is_settled();
  }
}

void offer_all(Core& core, Group& group) {
  core.entities.alive().for_each([&](Slot slot) {
    if (!group.is_packed(slot)) offer(core, group, slot);
  });
}

}  // namespace kiln::detail
