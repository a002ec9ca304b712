#include <kiln/detail/state/inspection.hpp>

#include <kiln/detail/stores/hasher.hpp>

namespace kiln::detail {
namespace {

void add_holders(Hasher& hasher, const Core& core, const ComponentStore& store) {
  store.for_each_in_order(core.entities.alive(), [&](Slot slot) {
    hasher.add(slot);
    if (store.has_values()) hasher.add(store.info->type, store.value_of(slot));
  });
  hasher.end();
}

void add_baselines(Hasher& hasher, const Core& core) {
  hasher.tell_stale_from_null();  // the first is a change that the system has yet to see
  for (const Baseline& baseline : core.baselines) {
    if (baseline.info->is_observers) continue;
    add_holders(hasher, core, baseline.seen);
    hasher.add(baseline.departed().size());
  }
}

void add_lists(Hasher& hasher, const Core& core) {
  for (const ListStore& list : core.lists) {
    list.owners().for_each([&](Slot owner) {
      hasher.add(owner);
      list.for_each_member(owner, [&](Slot member) { hasher.add(member); });
      hasher.end();
    });
    hasher.end();
  }
}

void add_events(Hasher& hasher, const Core& core) {
  for (const EventQueue& queue : core.events) {
    const auto [oldest, end] = queue.window(none);
    hasher.add(end - oldest);
    for (std::uint64_t number = oldest; number != end; ++number) {
      hasher.add(queue.info().type, queue.at(number));
    }
    for (const Id reader : queue.info().readers) hasher.add(queue.window(reader).first - oldest);
  }
  for (const Inbox& inbox : core.inboxes) {
    inbox.addressees().for_each([&](Slot slot) {
      inbox.for_each(slot, [&](const std::byte* message) {
        hasher.add(slot);
        hasher.add(inbox.info().type, message);
      });
    });
    hasher.end();
  }
}

}  // namespace

std::uint64_t hash_values(const Core& core, const Type& type, const std::byte* first,
                          std::size_t count) {
  Hasher hasher{core.entities};
  for (std::size_t index = 0; index < count; ++index) hasher.add(type, first + index * type.size);
  return hasher.result();
}

std::uint64_t hash(const Core& core) {
  Hasher hasher{core.entities};
  core.entities.alive().for_each_word([&](std::uint32_t block) {
    hasher.add(block);
    hasher.add(core.entities.alive().word(block));
  });
  hasher.end();
  for (const ComponentStore& store : core.components) add_holders(hasher, core, store);
  for (const Group& group : core.groups) {
    group.for_each([&](Slot slot) { hasher.add(slot); });
    hasher.end();
  }
  for (Id id = 0; id < core.resources.size(); ++id) {
    hasher.add(core.schema.resources[id].type, core.resources[id].at(0));
  }
  add_lists(hasher, core);
  add_events(hasher, core);
  add_baselines(hasher, core);
  return hasher.result();
}

}  // namespace kiln::detail
