#include <kiln/detail/entities/components.hpp>

#include <kiln/detail/entities/hooks.hpp>

namespace kiln::detail {
namespace {

void note_change_of(Core& core, Id component, Slot slot) {
  if (!core.components[component].keeps_order()) core.signatures.note_deviation(slot, component);
  core.note_change();
}

/// Unless the hook that has just run did that already, or added the component anew.
void take_away(Core& core, Id component, Slot slot, Reuse reuse) {
  ComponentStore& store = core.components[component];
  if (!core.entities.alive().test(slot) || !store.present.test(slot)) return;
  if (store.hooks != nullptr && store.announced.test(slot)) return;
  store.detach(slot, reuse);
  note_change_of(core, component, slot);
  core.loops.needs_sweep |= reuse == Reuse::after_sweep;
}

}  // namespace

Error dead_entity_error(const Core& core, Id component) {
  return Error{"cannot add ", core.components[component].info->name, " to a dead entity"};
}

void* begin_addition(Core& core, Id component, Slot slot) {
  const ComponentStore& store = core.components[component];
  if (store.present.test(slot)) {
    core.failure = Error{"the entity already has ", store.info->name,
                         store.hooks != nullptr ? ", which has hooks: remove it first" : ""};
    return nullptr;
  }
  if (store.info->capacity != none && !admit_items(core, component, 1)) return nullptr;
  return store.room_for(slot);
}

Result<void> finish_addition(Core& core, Id component, Slot slot) {
  ComponentStore& store = core.components[component];
  store.attach(slot);
  note_change_of(core, component, slot);
  if (store.entangles()) core.entities.entangle(slot);
  if (store.hooks == nullptr) return {};

  bool accepted = false;
  const Finally undo{[&] {
    if (!accepted) take_away(core, component, slot, Reuse::at_once);
  }};
  accepted = announce(core, store, slot);
  if (!accepted) return core.failure;
  return {};
}

void remove_from(Core& core, Id component, Slot slot) {
  ComponentStore& store = core.components[component];
  if (!store.present.test(slot)) return;
  if (store.hooks != nullptr) withdraw(core, store, slot);
  take_away(core, component, slot, core.reuse());
}

}  // namespace kiln::detail
