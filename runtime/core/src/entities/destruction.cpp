#include <kiln/detail/entities/destruction.hpp>

#include <kiln/detail/entities/grouping.hpp>
#include <kiln/detail/entities/hooks.hpp>
#include <kiln/detail/stores/slot_queue.hpp>

namespace kiln::detail {

/// The entities that die together, owners first. A cascade of any depth needs no stack.
class Doomed {
 public:
  explicit Doomed(Core& core) : core_{core}, queue_{core.scratch.numbers} {}

  void include_tree(Slot root) {
    include(root);
    queue_.for_each_from(root, [&](Slot owner) {
      for (const ListStore& list : core_.lists) {
        if (!list.info().destroys_members) continue;
        list.for_each_member(owner, [&](Slot member) { include(member); });
      }
    });
  }

  [[nodiscard]] const SlotQueue& slots() const { return queue_; }

 private:
  void include(Slot slot) {
    if (is_dying(core_, slot)) return;
    core_.scratch.marked.set(slot);
    queue_.push(slot);
  }

  Core& core_;
  SlotQueue queue_;
};

namespace {

/// Past this, what a hook destroys joins the cascade that is running it, to spare the stack.
constexpr std::uint32_t deepest_hooks = 64;

void untangle(Core& core, Slot slot, Reuse reuse) {
  for (Index& index : core.indexes) index.erase(slot);
  for (Baseline& baseline : core.baselines) baseline.note_death(core.entities.handle(slot));
  if (core.groups.size() != 0) leave_groups(core, slot);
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
  // What is taken back may have been linked to an entity whose own hook is still running.
  if (core.hooking.depth != 0) reuse = Reuse::after_sweep;
  if (!core.entities.is_entangled(slot)) {
    bury(core, slot, reuse);
    return;
  }
  if (is_dying(core, slot)) return;
  if (core.hooking.depth >= deepest_hooks && core.hooking.doomed != nullptr) {
    core.hooking.doomed->include_tree(slot);
    return;
  }
  Doomed doomed{core};
  doomed.include_tree(slot);

  // Every hook runs while all of them are still whole.
  Doomed* const outer = std::exchange(core.hooking.doomed, &doomed);
  doomed.slots().for_each([&](Slot dying) {
    for (const Id id : core.schema.hooked) withdraw(core, core.components[id], dying);
  });
  core.hooking.doomed = outer;

  doomed.slots().for_each([&](Slot dying) {
    core.scratch.marked.reset(dying);
    untangle(core, dying, reuse);
    bury(core, dying, reuse);
  });
}

void destroy_all(Core& core) {
  withdraw_all(core);
  core.entities.alive().for_each([&](Slot slot) { destroy_tree(core, slot, core.reuse()); });
}

}  // namespace kiln::detail
