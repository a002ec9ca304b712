// Adding and removing components.
#pragma once

#include <kiln/detail/entities/admission.hpp>
#include <kiln/detail/entities/grouping.hpp>
#include <kiln/detail/stores/core.hpp>
#include <kiln/function_ref.hpp>

#include <new>
#include <type_traits>
#include <utility>

namespace kiln::detail {

/// A Result that may be dropped without a warning.
class Ignorable : public Result<void> {
 public:
  using Result::Result;
  Ignorable(const Result<void>& result) : Result{result} {}
};

template <class T>
using AddResult = std::conditional_t<Refusable<T>, Result<void>, Ignorable>;

Error dead_entity_error(const Core& core, Id component);

/// Adds a component of any type that the entity lacks, after all that it requires, or adds nothing.
/// `construct` makes the value in the place that it is given.
Result<void> add_new(Core& core, Id component, Entity entity, FunctionRef<void(void*)> construct);

/// Has `assign` overwrite the slot's value with `value`, unless a unique index refuses that.
Result<void> replace_indexed(Core& core, Id component, Slot slot, const void* value,
                             FunctionRef<void(void*)> assign);

// For one that requires nothing, `add_new` is three steps: begin, construct the value in the place
// that this gives, and finish. A refusal to begin gives null, and is in Core::failure.
void* begin_addition(Core& core, Id component, Slot slot);
Result<void> finish_addition(Core& core, Id component, Slot slot);

/// Removes a component of any type from a living entity, after all that require it.
void remove_from(Core& core, Id component, Slot slot);

[[nodiscard]] KILN_INLINE bool has(const Core& core, Id component, Entity entity) {
  // Addresses are read before any branch, so that a loop of lookups reads them only once.
  const Word* const present = core.components[component].present.words();
  const Word* const alive = core.entities.alive().words();
  if (!core.entities.is_current(entity)) return false;
  const std::size_t slot = Handle::slot(entity);
  return ((present[slot / block_size] & alive[slot / block_size]) >> slot % block_size & 1) != 0;
}

template <class T>
[[nodiscard]] KILN_INLINE T* find(const Core& core, Id component, Entity entity) {
  if constexpr (Component<T>) {
    const Locator<T> values{core.components[component]};
    if (has(core, component, entity)) return &values[Handle::slot(entity)];
  }
  return nullptr;
}

template <class T>
KILN_INLINE AddResult<T> add(Core& core, Id component, Entity entity, T&& value) {
  if (!core.entities.is_alive(entity)) [[unlikely]]
    return dead_entity_error(core, component);
  const Slot slot = Handle::slot(entity);
  ComponentStore& store = core.components[component];

  if constexpr (Indexed<T>) {
    if (store.present.test(slot)) {
      return replace_indexed(core, component, slot, &value, [&](void* place) {
        *static_cast<T*>(place) = std::forward<T>(value);
      });
    }
  } else if constexpr ((Entangling<T> || Requiring<T> || Grouped<T>) && !Hooked<T>) {
    if (store.present.test(slot)) {
      Locator<T>{store}[slot] = std::forward<T>(value);
      return {};
    }
  }

  if constexpr (Requiring<T>) {
    return add_new(core, component, entity,
                   [&](void* place) { new (place) T(std::forward<T>(value)); });
  } else if constexpr (Entangling<T>) {
    void* const place = begin_addition(core, component, slot);
    if (place == nullptr) return core.failure;
    new (place) T(std::forward<T>(value));
    return finish_addition(core, component, slot);
  } else {
    store.present.set(slot);
    core.signatures.note_deviation(slot, component);
    Locator<T>::place(store, slot, std::forward<T>(value));
    core.note_change();
    if constexpr (Grouped<T>) note_gain(core, component, slot);
    return {};
  }
}

template <class T>
KILN_INLINE void remove(Core& core, Id component, Entity entity) {
  if (!core.entities.is_alive(entity)) return;
  const Slot slot = Handle::slot(entity);
  ComponentStore& store = core.components[component];
  if (Entangling<T> || store.is_required) {
    remove_from(core, component, slot);
  } else {
    store.present.reset(slot);
    core.signatures.note_deviation(slot, component);
    core.note_change();
    if constexpr (Grouped<T>) note_loss(core, component, slot);
  }
}

}  // namespace kiln::detail
