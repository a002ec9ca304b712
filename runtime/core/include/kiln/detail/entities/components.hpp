// Adding and removing components.
#pragma once

#include <kiln/detail/entities/admission.hpp>
#include <kiln/detail/stores/core.hpp>

#include <new>
#include <type_traits>
#include <utility>

namespace kiln::detail {

/// A Result that may be dropped without a warning.
class Ignorable : public Result<void> {
 public:
  using Result::Result;
};

template <class T>
using AddResult =
    std::conditional_t<role_of<T> == Role::pool || Hooked<T>, Result<void>, Ignorable>;

Error dead_entity_error(const Core& core, Id component);
Error added_twice_error(const Core& core, Id component);

/// Runs on_added for a component that was just added, and takes it back if the hook refuses.
Result<void> announce_addition(Core& core, Id component, Slot slot);
void remove_entangled(Core& core, Id component, Slot slot);

[[nodiscard]] KILN_INLINE bool has(const Core& core, Id component, Entity entity) {
  if (!core.entities.is_current(entity)) return false;
  const Slot slot = Handle::slot(entity);
  const Word holders = core.components[component].present.word(block_of(slot));
  return (holders & core.entities.alive().word(block_of(slot)) & bit_of(slot)) != 0;
}

template <class T>
[[nodiscard]] KILN_INLINE T* find(const Core& core, Id component, Entity entity) {
  if constexpr (Component<T>) {
    if (has(core, component, entity)) {
      return &Locator<T>{core.components[component]}[Handle::slot(entity)];
    }
  }
  return nullptr;
}

/// Gives a value to a slot that has none. A pool must have room.
template <class T>
KILN_INLINE void place(Core& core, Id component, Slot slot, T&& value) {
  ComponentStore& store = core.components[component];
  if constexpr (role_of<T> == Role::pool) {
    new (store.values.as<T>() + store.pool.next_item()) T(std::forward<T>(value));
    store.pool.acquire(slot);
    store.present.set(slot);
  } else if constexpr (role_of<T> == Role::column) {
    new (store.values.as<T>() + slot) T(std::forward<T>(value));
  }
  if constexpr (role_of<T> == Role::pool || Hooked<T>) core.entities.entangle(slot);
}

template <class T>
KILN_INLINE AddResult<T> add(Core& core, Id component, Entity entity, T&& value) {
  if (!core.entities.is_alive(entity)) [[unlikely]]
    return dead_entity_error(core, component);
  const Slot slot = Handle::slot(entity);
  ComponentStore& store = core.components[component];

  if constexpr (Hooked<T>) {
    if (store.present.test(slot)) return added_twice_error(core, component);
  }
  if constexpr (role_of<T> == Role::pool) {
    if (store.present.test(slot)) {
      Locator<T>{store}[slot] = std::forward<T>(value);
      return {};
    }
    if (!admit_items(core, component, 1)) return core.failure;
  } else {
    store.present.set(slot);
    core.signatures.note_deviation(slot, component);
  }
  place(core, component, slot, std::forward<T>(value));
  core.note_change();

  if constexpr (Hooked<T>) {
    return announce_addition(core, component, slot);
  } else {
    return {};
  }
}

KILN_INLINE void clear_presence(Core& core, Id component, Slot slot) {
  core.components[component].present.reset(slot);
  core.signatures.note_deviation(slot, component);
  core.note_change();
}

template <class T>
KILN_INLINE void remove(Core& core, Id component, Entity entity) {
  if (!core.entities.is_alive(entity)) return;
  if constexpr (role_of<T> == Role::pool || Hooked<T>) {
    remove_entangled(core, component, Handle::slot(entity));
  } else {
    clear_presence(core, component, Handle::slot(entity));
  }
}

}  // namespace kiln::detail
