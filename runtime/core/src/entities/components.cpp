#include <kiln/detail/entities/components.hpp>

#include <kiln/detail/entities/hooks.hpp>

namespace kiln::detail {
namespace {

void take_away(Core& core, Id component, Slot slot, Reuse reuse) {
  ComponentStore& store = core.components[component];
  if (!store.is_pool()) {
    clear_presence(core, component, slot);
    return;
  }
  store.release_item(slot, reuse);
  core.note_change();
  core.loops.needs_sweep |= reuse == Reuse::after_sweep;
}

}  // namespace

Error dead_entity_error(const Core& core, Id component) {
  return Error{"cannot add ", core.components[component].info->name, " to a dead entity"};
}

Error added_twice_error(const Core& core, Id component) {
  return Error{"the entity already has ", core.components[component].info->name,
               ", which has hooks: remove it first"};
}

Result<void> announce_addition(Core& core, Id component, Slot slot) {
  bool accepted = false;
  const Finally undo{[&] {
    if (!accepted) take_away(core, component, slot, Reuse::at_once);
  }};
  accepted = announce(core, core.components[component], slot);
  if (!accepted) return core.failure;
  return {};
}

void remove_entangled(Core& core, Id component, Slot slot) {
  ComponentStore& store = core.components[component];
  if (!store.present.test(slot)) return;
  if (store.hooks != nullptr) withdraw(core, store, slot);
  take_away(core, component, slot, core.reuse());
}

}  // namespace kiln::detail
