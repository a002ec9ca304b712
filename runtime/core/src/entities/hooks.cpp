#include <kiln/detail/entities/hooks.hpp>

#include <kiln/detail/entities/destruction.hpp>
#include <kiln/detail/stores/slot_queue.hpp>

namespace kiln::detail {
namespace {

/// For as long as a hook runs. What it destroys or removes stays readable.
class InHook {
 public:
  explicit InHook(Core& core) : core_{core}, hold_{core} { ++core.hooking.depth; }
  InHook(const InHook&) = delete;
  InHook& operator=(const InHook&) = delete;
  ~InHook() { --core_.hooking.depth; }

 private:
  Core& core_;
  Hold hold_;
};

bool is_unannounced(const Core& core, const ComponentStore& store, Slot slot) {
  return core.entities.alive().test(slot) && store.present.test(slot) &&
         !store.announced.test(slot);
}

/// Announces entities in an order that is fixed before any hook runs, up to the first refusal.
class Announcer {
 public:
  explicit Announcer(Core& core) : core_{core}, hold_{core}, queue_{core.hooking.unannounced} {}

  void enqueue_tree(Slot root, Slot from) {
    const ListStore& children = core_.lists[children_list];
    for (Slot slot = from; slot != none; slot = children.next_in_tree(root, slot)) {
      queue_.push(slot);
    }
  }

  void announce_queue() {
    queue_.for_each([&](Slot slot) {
      for (const Id id : core_.schema.hooked) announce_once(core_.components[id], slot);
    });
  }

  template <class Test>
  void announce_by_component(Test is_wanted) {
    for (const Id id : core_.schema.hooked) {
      ComponentStore& store = core_.components[id];
      store.for_each_holder(core_.entities.alive(), [&](Slot slot) {
        if (is_wanted(slot)) announce_once(store, slot);
      });
    }
  }

  [[nodiscard]] bool accepted() const { return accepted_; }

 private:
  void announce_once(ComponentStore& store, Slot slot) {
    if (accepted_ && is_unannounced(core_, store, slot)) accepted_ = announce(core_, store, slot);
  }

  Core& core_;
  Hold hold_;  // no slot of the queue is used again meanwhile
  SlotQueue queue_;
  bool accepted_ = true;
};

}  // namespace

bool announce(Core& core, ComponentStore& store, Slot slot) {
  if (core.hooking.closing || is_dying(core, slot)) {
    core.failure = Error{"cannot add ", store.info->name, ", which has hooks, while ",
                         core.hooking.closing ? "the world is emptied" : "the entity is destroyed"};
    return false;
  }
  const InHook running{core};
  const Entity entity = core.entities.handle(slot);
  std::byte* const value = store.value_of(slot);
  const Result<void> added = store.hooks->added(*store.hooks, core.world, entity, value);
  if (!added) {
    core.failure = added.error();
    return false;
  }
  if (is_unannounced(core, store, slot)) {
    store.announced.set(slot);
    ++store.open_hooks;
  } else {
    // The hook itself has removed the component or destroyed the entity.
    store.hooks->removed(*store.hooks, core.world, entity, value);
  }
  return true;
}

bool announce_tree(Core& core, Slot root) {
  Announcer announcer{core};
  announcer.enqueue_tree(root, root);
  announcer.announce_queue();
  return announcer.accepted();
}

Result<void> announce_all(Core& core) {
  if (core.schema.hooked.empty()) return {};
  bool complete = false;
  const Finally empty_if_refused{[&] {
    if (!complete) destroy_all(core);
  }};
  const ListStore& children = core.lists[children_list];
  const auto is_root = [&](Slot slot) { return children.owner(slot) == none; };

  Announcer announcer{core};
  children.owners().for_each([&](Slot owner) {
    if (is_root(owner)) announcer.enqueue_tree(owner, children.first(owner));
  });
  announcer.announce_by_component(is_root);
  announcer.announce_queue();
  announcer.announce_by_component([](Slot /*slot*/) { return true; });  // any that a hook linked
  if (!announcer.accepted()) return core.failure;
  complete = true;
  return {};
}

void withdraw(Core& core, ComponentStore& store, Slot slot) {
  if (!store.announced.test(slot)) return;
  store.announced.reset(slot);
  --store.open_hooks;
  const InHook running{core};
  store.hooks->removed(*store.hooks, core.world, core.entities.handle(slot), store.value_of(slot));
}

void withdraw_all(Core& core) {
  const bool was_closing = std::exchange(core.hooking.closing, true);
  for (const Id id : core.schema.hooked) {
    ComponentStore& store = core.components[id];
    store.announced.for_each([&](Slot slot) { withdraw(core, store, slot); });
  }
  core.hooking.closing = was_closing;
}

}  // namespace kiln::detail
