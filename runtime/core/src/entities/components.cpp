#include <kiln/detail/entities/components.hpp>

#include <kiln/detail/entities/hooks.hpp>
#include <kiln/detail/entities/indexing.hpp>

#include <algorithm>

namespace kiln::detail {
namespace {

void note_change_of(Core& core, Id component, Slot slot) {
  if (!core.components[component].keeps_order()) core.signatures.note_deviation(slot, component);
  core.note_change();
}

bool is_held_by(const Core& core, Id component, Slot slot) {
  return core.entities.alive().test(slot) && core.components[component].present.test(slot);
}

void remove_now(Core& core, Id component, Slot slot, Reuse reuse);

/// A hook may add one of them again.
void remove_dependents(Core& core, Id component, Slot slot, Reuse reuse) {
  constexpr int most_rounds = 64;
  const ComponentInfo& info = core.schema.components[component];
  const auto is_held = [&](Id dependent) { return is_held_by(core, dependent, slot); };
  for (int round = 0; std::ranges::any_of(info.dependents, is_held); ++round) {
    if (round == most_rounds)
      panic("hooks keep adding what requires a removed component", info.name);
    for (const Id dependent : info.dependents) remove_now(core, dependent, slot, reuse);
  }
}

/// Unless the hook that has just run did that already, or added the component anew.
void take_away(Core& core, Id component, Slot slot, Reuse reuse) {
  ComponentStore& store = core.components[component];
  const auto is_leaving = [&] {
    return is_held_by(core, component, slot) &&
           (store.hooks == nullptr || !store.announced.test(slot));
  };
  if (store.is_required && is_leaving()) remove_dependents(core, component, slot, reuse);
  if (!is_leaving()) return;
  if (store.info->indexes != 0) unindex_holder(core, component, slot);
  store.detach(slot, reuse);
  if (store.is_grouped()) note_loss(core, component, slot);
  note_change_of(core, component, slot);
  core.loops.needs_sweep |= reuse == Reuse::after_sweep;
}

void remove_now(Core& core, Id component, Slot slot, Reuse reuse) {
  ComponentStore& store = core.components[component];
  if (!is_held_by(core, component, slot)) return;
  if (store.hooks != nullptr) {
    remove_dependents(core, component, slot, reuse);
    withdraw(core, store, slot);
  }
  take_away(core, component, slot, reuse);
}

/// Adds the first of `missing` with its defaults, then the rest, then the component itself. Each is
/// taken back if a later one fails.
Result<void> add_after(Core& core, std::span<const Id> missing, Id component, Entity entity,
                       FunctionRef<void(void*)> construct) {
  const Slot slot = Handle::slot(entity);
  while (!missing.empty() && has(core, missing.front(), entity)) missing = missing.subspan(1);
  if (!core.entities.is_alive(entity)) return dead_entity_error(core, component);

  const Id next = missing.empty() ? component : missing.front();
  const ComponentInfo& info = core.schema.components[next];
  for (const Id required : info.required) {
    if (has(core, required, entity)) continue;
    return Error{"cannot add ", info.name, ": a hook has removed ",
                 core.schema.components[required].name, ", which it requires"};
  }
  void* const place = begin_addition(core, next, slot);
  if (place == nullptr) return core.failure;
  missing.empty() ? construct(place) : info.type.construct(place);
  Result<void> result = finish_addition(core, next, slot);
  if (!result || missing.empty()) return result;

  bool kept = false;
  const Finally undo{[&] {
    if (!kept && core.entities.is_alive(entity)) remove_now(core, next, slot, Reuse::at_once);
  }};
  result = add_after(core, missing.subspan(1), component, entity, construct);
  kept = result.has_value();
  return result;
}

}  // namespace

Error dead_entity_error(const Core& core, Id component) {
  return Error{"cannot add ", core.components[component].info->name, " to a dead entity"};
}

Result<void> add_new(Core& core, Id component, Entity entity, FunctionRef<void(void*)> construct) {
  return add_after(core, core.schema.components[component].required, component, entity, construct);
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
  if (store.is_grouped()) note_gain(core, component, slot);
  note_change_of(core, component, slot);
  if (store.entangles()) core.entities.entangle(slot);
  if (store.info->indexes != 0) {
    const Result<void> listed = index_holder(core, component, slot);
    if (!listed) take_away(core, component, slot, Reuse::at_once);
    return listed;
  }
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
  remove_now(core, component, slot, core.reuse());
}

}  // namespace kiln::detail
