#include <kiln/detail/entities/hooks.hpp>

#include <kiln/detail/entities/destruction.hpp>

namespace kiln::detail {

bool announce(Core& core, ComponentStore& store, Slot slot) {
  if (core.faults != nullptr && core.faults->refuses(Step::hook, store.info->name)) {
    core.failure = Error{"on_added of ", store.info->name, " refused"};
    return false;
  }
  const Hold hold{core};
  const Entity entity = core.entities.handle(slot);
  const Result<void> added = store.hooks->added(core.world, entity, store.value_of(slot));
  if (!added) {
    core.failure = added.error();
    return false;
  }
  store.announced.set(slot);
  ++store.open_hooks;
  return true;
}

bool announce_tree(Core& core, Slot root) {
  for (Slot slot = root; slot != none; slot = core.lists[children_list].next_in_tree(root, slot)) {
    for (const Id id : core.schema.hooked) {
      ComponentStore& store = core.components[id];
      if (store.present.test(slot) && !announce(core, store, slot)) return false;
    }
  }
  return true;
}

Result<void> announce_all(Core& core) {
  bool complete = false;
  const Finally empty_if_refused{[&] {
    if (!complete) destroy_all(core);
  }};
  bool accepted = true;
  for (const Id id : core.schema.hooked) {
    ComponentStore& store = core.components[id];
    store.for_each_holder(core.entities.alive(),
                          [&](Slot slot) { accepted = accepted && announce(core, store, slot); });
  }
  if (!accepted) return core.failure;
  complete = true;
  return {};
}

void withdraw(Core& core, ComponentStore& store, Slot slot) {
  if (!store.announced.test(slot)) return;
  store.announced.reset(slot);
  --store.open_hooks;
  const Hold hold{core};
  store.hooks->removed(core.world, core.entities.handle(slot), store.value_of(slot));
}

void withdraw_all(Core& core) {
  for (const Id id : core.schema.hooked) {
    ComponentStore& store = core.components[id];
    store.announced.for_each([&](Slot slot) { withdraw(core, store, slot); });
  }
}

}  // namespace kiln::detail
