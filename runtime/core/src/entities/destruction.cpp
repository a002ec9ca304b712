#include <kiln/detail/entities/destruction.hpp>

#include <kiln/detail/entities/hooks.hpp>

namespace kiln::detail {
namespace {

/// The entities that die together, owners first. They are threaded through the scratch numbers, so
/// a cascade of any depth needs no stack.
class Doomed {
 public:
  Doomed(Core& core, Slot root) : scratch_{core.scratch}, first_{root}, last_{root} {
    scratch_.marked.set(root);
    for_each([&](Slot owner) {
      for (const ListStore& list : core.lists) {
        if (list.info().destroys_members) list.for_each_member(owner, [&](Slot m) { add(m); });
      }
    });
    for_each([&](Slot slot) { scratch_.marked.reset(slot); });
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (Slot slot = first_;; slot = scratch_.numbers[slot]) {
      visit(slot);
      if (slot == last_) return;
    }
  }

 private:
  void add(Slot slot) {
    if (scratch_.marked.test(slot)) return;
    scratch_.marked.set(slot);
    scratch_.numbers[std::exchange(last_, slot)] = slot;
  }

  Scratch& scratch_;
  Slot first_;
  Slot last_;
};

void untangle(Core& core, Slot slot, Reuse reuse) {
  for (const Id id : core.schema.pools) {
    ComponentStore& store = core.components[id];
    if (store.present.test(slot)) store.detach(slot, reuse);
  }
  for (ListStore& list : core.lists) list.isolate(slot);
  for (Inbox& inbox : core.inboxes) {
    while (inbox.pop(slot) != nullptr) {
    }
  }
  core.transactions.provisional.reset(slot);
  core.entities.untangle(slot);
}

void bury(Core& core, Slot slot, Reuse reuse) {
  core.entities.kill(slot);
  core.note_change();
  if (reuse == Reuse::at_once) {
    core.entities.release(slot);
  } else {
    core.entities.set_aside();
    core.loops.freed.set(slot);
    core.loops.needs_sweep = true;
  }
}

}  // namespace

void destroy_tree(Core& core, Slot slot, Reuse reuse) {
  if (!core.entities.is_entangled(slot)) {
    bury(core, slot, reuse);
    return;
  }
  const Doomed doomed{core, slot};

  // Every hook runs while all of them are still whole.
  doomed.for_each([&](Slot dying) {
    for (const Id id : core.schema.hooked) withdraw(core, core.components[id], dying);
  });
  doomed.for_each([&](Slot dying) {
    untangle(core, dying, reuse);
    bury(core, dying, reuse);
  });
}

void destroy_all(Core& core) {
  withdraw_all(core);
  core.entities.alive().for_each([&](Slot slot) { destroy_tree(core, slot, core.reuse()); });
}

}  // namespace kiln::detail
