#include <kiln/detail/entities/cloning.hpp>

#include <kiln/detail/entities/creation.hpp>
#include <kiln/detail/entities/destruction.hpp>
#include <kiln/detail/entities/hooks.hpp>
#include <kiln/detail/entities/indexing.hpp>
#include <kiln/detail/values/values.hpp>

namespace kiln::detail {
namespace {

template <class Visit>
void for_each_in_family(const Core& core, Slot root, Visit visit) {
  const ListStore& children = core.lists[children_list];
  for (Slot slot = root; slot != none; slot = children.next_in_tree(root, slot)) visit(slot);
}

bool admit_copies(Core& core, Slot root) {
  const auto count_in = [&](const Bitset& slots) {
    std::size_t count = 0;
    for_each_in_family(core, root, [&](Slot slot) { count += slots.test(slot) ? 1U : 0U; });
    return count;
  };
  if (!admit_entities(core, count_in(core.entities.alive()))) return false;
  for (const Id pool : core.schema.pools) {
    if (!admit_items(core, pool, count_in(core.components[pool].present))) return false;
  }
  return true;
}

/// A new entity for each of a family, linked as they are.
///
/// An original's scratch number names its twin meanwhile, and what it held waits in the twin's.
/// So no world pays for a table that only cloning needs, but no hook may run while one exists.
class Twins {
 public:
  Twins(Core& core, Slot root) : core_{core}, root_{root} {
    for_each_original([&](Slot original) {
      const Slot twin = Handle::slot(spawn(core, core.entities.block(block_of(original)).kind));
      core.scratch.numbers[twin] = std::exchange(core.scratch.numbers[original], twin);
      core.scratch.was_alive.set(original);
    });
    for_each_original([&](Slot original) { copy_links(original); });
  }

  Twins(const Twins&) = delete;
  Twins& operator=(const Twins&) = delete;

  ~Twins() {
    for_each_original([&](Slot original) {
      const std::uint32_t birth = core_.loops.births - 1;
      core_.scratch.numbers[original] = std::exchange(core_.scratch.numbers[of(original)], birth);
      core_.scratch.was_alive.reset(original);
    });
  }

  template <class Visit>
  void for_each_original(Visit visit) const {
    for_each_in_family(core_, root_, visit);
  }

  [[nodiscard]] Slot of(Slot original) const { return core_.scratch.numbers[original]; }

  /// An entity outside the family stays as it is.
  Entity operator()(Entity entity) const {
    const bool is_copied = core_.entities.is_alive(entity) && is_original(Handle::slot(entity));
    return is_copied ? core_.entities.handle(of(Handle::slot(entity))) : entity;
  }

 private:
  [[nodiscard]] bool is_original(Slot slot) const { return core_.scratch.was_alive.test(slot); }

  void copy_links(Slot owner) const {
    for (ListStore& list : core_.lists) {
      list.for_each_member(owner, [&](Slot member) {
        if (member == root_ || !is_original(member)) return;
        list.link(of(owner), of(member));
        core_.entities.entangle(of(owner));
        core_.entities.entangle(of(member));
      });
    }
  }

  Core& core_;
  Slot root_;
};

void copy_components(Core& core, Slot original, const Twins& twins) {
  const Slot twin = twins.of(original);
  for (Id id = 0; id < core.components.size(); ++id) {
    ComponentStore& store = core.components[id];
    const bool is_held = store.present.test(original);
    if (!store.keeps_order() && store.present.test(twin) != is_held) {
      core.signatures.note_deviation(twin, id);
      store.present.reset(twin);
    }
    if (!is_held) continue;
    if (store.entangles()) core.entities.entangle(twin);
    store.duplicate(original, twin);
    remap_entities(store.info->type, store.value_of(twin), twins);
  }
  for (const Index& index : core.indexes) {
    if (index.store().present.test(twin)) index.reset_if_unique(index.store().value_of(twin));
  }
  for (Group& group : core.groups) offer(core, group, twin);
}

void copy_origin(Core& core, Slot original, Slot twin) {
  if (!core.origins.recording()) return;
  Origin origin = core.origins.of(core.entities, original);
  origin.first = core.entities.handle(twin);
  if (core.lists[children_list].owner(twin) == none) origin.instance = none;
  core.origins.set(core.entities, twin, origin);
}

}  // namespace

Result<Entity> clone_tree(Core& core, Entity original) {
  if (!core.entities.is_alive(original)) return Error{"cannot clone a dead entity"};
  if (!admit_copies(core, Handle::slot(original))) return core.failure;

  Entity copy;
  bool complete = false;
  const Finally undo{[&] {
    if (!complete) undo_creation(core, copy);
  }};
  {
    const Twins twins{core, Handle::slot(original)};
    copy = twins(original);
    twins.for_each_original([&](Slot slot) {
      copy_components(core, slot, twins);
      copy_origin(core, slot, twins.of(slot));
    });
  }
  complete = index_tree(core, Handle::slot(copy)) &&
             (core.schema.hooked.empty() || announce_tree(core, Handle::slot(copy)));
  if (!complete) return core.failure;
  return copy;
}

}  // namespace kiln::detail
