// Making entities. All that a prefab needs is admitted first, so only a hook or a unique index
// can refuse it later.
#pragma once

#include <kiln/detail/entities/admission.hpp>
#include <kiln/detail/entities/grouping.hpp>
#include <kiln/detail/stores/core.hpp>
#include <kiln/function_ref.hpp>

#include <cstddef>
#include <span>

namespace kiln::detail {

/// Opens the kind's next block and sets the presence bits of its free slots.
void open_block(Core& core, Id kind);

/// For stores that were filled directly: makes the blocks and groups agree with who holds what.
void adopt_holders(Core& core);

void note_birth(Core& core, Slot slot);

/// The entity must have been admitted. It has its kind's components, but not yet their values.
KILN_INLINE Entity spawn(Core& core, Id kind) {
  if (core.entities.open_block(kind) == none) open_block(core, kind);
  const std::uint32_t block = core.entities.open_block(kind);
  Word free = core.entities.block(block).free;
  const Word lowest = free & (0 - free);
  const Slot slot = block * block_size + take_lowest(free);
  core.entities.occupy(kind, lowest, 1);
  if (core.loops.holds != 0) note_birth(core, slot);
  return core.entities.handle(slot);
}

/// Fills `out` from `make(index)`. If one is null, those before it are undone.
bool create_each(Core& core, std::span<Entity> out, FunctionRef<Entity(std::size_t)> make);

Entity spawn_child(Core& core, Entity parent, Id kind);
Entity spawn_instance(Core& core, Entity parent, Id instance);

/// The general way to make one of any prefab, and many.
Entity create_one(Core& core, const PrefabInfo& prefab, const void* args);
bool create_many(Core& core, const PrefabInfo& prefab, const void* all, std::span<Entity> out);

/// What the generated function that fills a prefab works with.
template <class Schema>
class Builder {
 public:
  explicit Builder(Core& core) : core_{core} {}

  Entity child(Entity parent, Id kind) { return spawn_child(core_, parent, kind); }
  Entity instance(Entity parent, Id id) { return spawn_instance(core_, parent, id); }

  template <class T>
  KILN_INLINE void put(Entity entity, T value) {
    const Slot slot = Handle::slot(entity);
    Locator<T>::place(core_.components[Schema::template id<T>], slot, std::move(value));
    if constexpr (Entangling<T>) core_.entities.entangle(slot);
  }

  /// Comes after the values of all the group's components.
  void join(Entity entity, Id group) { offer(core_, core_.groups[group], Handle::slot(entity)); }

  /// Fills a child that is itself a prefab.
  template <class Prefab>
  void fill(Entity entity, Entity parent, const Prefab& args) {
    core_.schema.prefabs[Schema::template id<Prefab>].make.fill(core_, &args, entity, parent);
  }

 private:
  Core& core_;
};

template <class Schema, class Prefab>
using Fill = void (*)(Builder<Schema>& builder, const Prefab& args, Entity self, Entity parent);

template <class Schema, class Prefab, Fill<Schema, Prefab> fill>
void fill_erased(Core& core, const void* args, Entity self, Entity parent) {
  Builder<Schema> builder{core};
  fill(builder, *static_cast<const Prefab*>(args), self, parent);
}

template <class Schema, class Prefab, Fill<Schema, Prefab> fill>
inline constexpr PrefabInfo::Makers makers = {
    .fill = fill_erased<Schema, Prefab, fill>,
    .one = create_one,
    .many = create_many,
};

// A plain prefab is one entity with no pool, hook or index, so finding a slot is its only step.

template <class Schema, class Prefab, Fill<Schema, Prefab> fill, Id kind>
Entity create_one_plain(Core& core, const PrefabInfo& prefab, const void* args) {
  if (core.loops.holds != 0 || core.faults != nullptr || !core.entities.has_spare_slot(kind)) {
    return create_one(core, prefab, args);
  }
  const Entity entity = core.entities.handle(core.entities.occupy_spare_slot(kind));
  Builder<Schema> builder{core};
  fill(builder, *static_cast<const Prefab*>(args), entity, {});
  return entity;
}

/// Takes the lowest free slots of the kind's next block, at most `wanted`. Returns the block.
std::uint32_t spawn_in_block(Core& core, Id kind, std::size_t wanted, Word& taken);

template <class Schema, class Prefab, Fill<Schema, Prefab> fill>
bool create_many_plain(Core& core, const PrefabInfo& prefab, const void* all,
                       std::span<Entity> out) {
  if (!admit_entities(core, out.size(), &prefab)) return false;
  const auto* args = static_cast<const Prefab*>(all);
  const std::uint32_t* generations = core.entities.generations();
  Builder<Schema> builder{core};

  for (std::size_t done = 0; done < out.size();) {
    Word taken = 0;
    const Slot base = spawn_in_block(core, prefab.kind, out.size() - done, taken) * block_size;
    const auto make = [&](Slot slot) {
      const Entity entity = Handle::make(slot, generations[slot]);
      fill(builder, args[done], entity, {});
      out[done++] = entity;
    };
    if (taken == full_word) {
      for (Slot i = 0; i < block_size; ++i) make(base + i);
    } else {
      while (taken != 0) make(base + take_lowest(taken));
    }
  }
  return true;
}

template <class Schema, class Prefab, Fill<Schema, Prefab> fill, Id kind>
inline constexpr PrefabInfo::Makers plain_makers = {
    .fill = fill_erased<Schema, Prefab, fill>,
    .one = create_one_plain<Schema, Prefab, fill, kind>,
    .many = create_many_plain<Schema, Prefab, fill>,
};

}  // namespace kiln::detail
