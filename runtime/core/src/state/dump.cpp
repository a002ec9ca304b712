#include <kiln/detail/state/inspection.hpp>

#include <ostream>

namespace kiln::detail {
namespace {

void print_lists(std::ostream& out, const Core& core, Slot slot) {
  for (const ListStore& list : core.lists) {
    if (const Slot owner = list.owner(slot); owner != none) {
      out << "\n  in " << list.info().name << " of " << core.entities.handle(owner);
    }
    if (list.first(slot) == none) continue;
    out << "\n  " << list.info().name << ':';
    list.for_each_member(slot, [&](Slot member) { out << ' ' << core.entities.handle(member); });
  }
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const Dump& dump) {
  const auto& [core, entity] = dump;
  out << entity;
  if (!core.entities.is_alive(entity)) return out << (entity ? " (dead)" : "");

  const Slot slot = Handle::slot(entity);
  for (const ComponentStore& store : core.components) {
    if (!store.present.test(slot)) continue;
    out << "\n  ";
    if (store.has_values()) {
      print(out, store.info->type, store.value_of(slot));
    } else {
      out << store.info->name;
    }
  }
  print_lists(out, core, slot);
  for (const Inbox& inbox : core.inboxes) {
    inbox.for_each(slot, [&](const std::byte* message) {
      print(out << "\n  waiting: ", inbox.info().type, message);
    });
  }
  return out;
}

}  // namespace kiln::detail
