// Writes a save that has been checked into a world's stores.
#include <kiln/detail/entities/creation.hpp>
#include <kiln/detail/entities/indexing.hpp>
#include <kiln/detail/entities/requirements.hpp>

#include <algorithm>

#include "baselines.hpp"
#include "conversion.hpp"
#include "loader.hpp"

namespace kiln::detail::save {
namespace {

/// All but the entity table and the resources, which are overwritten.
void empty_stores(Core& core) {
  for (Group& group : core.groups) group.clear();
  for (ComponentStore& store : core.components) store.clear();
  for (Baseline& baseline : core.baselines) baseline.forget();
  for (EventQueue& queue : core.events) queue.discard_all();
  for (Inbox& inbox : core.inboxes) {
    inbox.addressees().for_each([&](Slot slot) {
      while (inbox.pop(slot) != nullptr) {
      }
    });
  }
  for (ListStore& list : core.lists) list.members().for_each([&](Slot slot) { list.unlink(slot); });
}

}  // namespace

Result<void> Loader::fill(Core& core) const {
  empty_stores(core);
  placement_.fill(core.entities);
  core.compaction.ticks = image_.ticks;
  for (Id id = 0; id < core.resources.size(); ++id) fill_resource(core, id, nullptr);

  for (const Route& route : routes_) {
    if (route.id == none || route.saved->count == 0) continue;
    if (names_a_baseline(route.saved->name.now)) {
      fill_baseline(core, route);
      continue;
    }
    switch (route.saved->code) {
      case StoreCode::resource: fill_resource(core, route.id, &route); break;
      case StoreCode::event: fill_queue(core, route); break;
      case StoreCode::inbox: fill_inbox(core, route); break;
      case StoreCode::list: fill_list(core, route); break;
      case StoreCode::group: break;
      default: fill_component(core.components[route.id], route);
    }
  }
  for (const Route& route : routes_) fill_departed(core, route);
  for (EventQueue& queue : core.events) queue.skip_observers();
  if (Result<void> supplied = supply_all(core); !supplied) return supplied;
  for (const Route& route : routes_) fill_group(core, route);
  adopt_holders(core);
  fill_origins(core);
  return index_all(core);
}

void Loader::fill_baseline(Core& core, const Route& route) const {
  ComponentStore& seen = core.baselines[route.id].seen;
  if (route.saved->code == StoreCode::resource) {
    seen.attach_default(0);
    Converter{route.saved->values, placement_}.write(route.plan, {seen.value_of(0)});
  } else if (route.saved->code != StoreCode::event) {
    fill_component(seen, route);
    seen.present.for_each([&](Slot slot) { core.entities.entangle(slot); });
  }
}

/// Comes after `fill_baseline`, since each holder there may yet need a place here.
void Loader::fill_departed(Core& core, const Route& route) const {
  const SavedStore& saved = *route.saved;
  if (route.id == none || saved.code != StoreCode::event) return;
  if (!names_a_baseline(saved.name.now)) return;
  Baseline& baseline = core.baselines[route.id];
  const std::uint32_t room =
      baseline.seen.most_holders(core.entities.capacity()) - baseline.seen.present.count();
  Converter converter{saved.values, placement_};
  for (std::uint32_t left = std::min(saved.count, room); left != 0; --left) {
    Departure departure;
    converter.write(route.plan, {reinterpret_cast<std::byte*>(&departure)});
    if (departure.who) baseline.add_departed(departure.who);
  }
}

void Loader::fill_component(ComponentStore& store, const Route& route) const {
  const SavedStore& saved = *route.saved;
  const Type& type = store.info->type;
  Converter converter{saved.values, placement_};
  const auto write_run = [&](std::uint32_t block, Word members) {
    if (!store.has_values()) return;
    const Run<std::byte> values{store.value_at(block * block_size), type.size, members};
    if (route.plan.step != Plan::Step::copy) values.for_each(type.construct);
    converter.write(route.plan, values);
  };

  if (store.keeps_order() || saved.code == StoreCode::in_order || placement_.moved() != 0) {
    RunGatherer runs{write_run};
    saved.for_each_slot([&](Slot slot) {
      store.attach(placement_.slot(slot));
      runs.add(store.index_of(placement_.slot(slot)));
    });
    runs.finish();
    return;
  }
  for (std::uint32_t block = 0; block < saved.holders.size(); ++block) {
    if (saved.holders[block] == 0) continue;
    store.present.assign_word(block, saved.holders[block]);
    write_run(block, saved.holders[block]);
  }
}

// Without a route it takes its defaults. Its transient fields stay either way.
void Loader::fill_resource(Core& core, Id id, const Route* route) const {
  const Type& type = core.schema.resources[id].type;
  std::byte* const value = spare_.at(0);
  type.construct(value);
  if (route != nullptr) Converter{route->saved->values, placement_}.write(route->plan, {value});
  copy_persistent(type, core.resources[id].at(0), value);
  if (!type.trivial) type.destroy(value);
}

// A reader that the save does not know sees all that is waiting.
void Loader::fill_queue(Core& core, const Route& route) const {
  const SavedStore& saved = *route.saved;
  EventQueue& queue = core.events[route.id];
  Converter converter{saved.values, placement_};
  for (std::uint32_t index = 0; index < saved.count; ++index) {
    queue.info().type.construct(spare_.at(0));
    converter.write(route.plan, {spare_.at(0)});
    queue.push(spare_.at(0));
  }
  for (const Id reader : queue.info().readers) {
    const auto cursor = std::ranges::find(saved.cursors, core.schema.systems[reader].name,
                                          &SavedStore::Cursor::system);
    if (cursor != saved.cursors.end()) queue.skip(reader, cursor->seen);
  }
}

void Loader::fill_inbox(Core& core, const Route& route) const {
  Inbox& inbox = core.inboxes[route.id];
  Converter converter{route.saved->values, placement_};
  route.saved->for_each_slot([&](Slot slot) {
    inbox.info().type.construct(spare_.at(0));
    converter.write(route.plan, {spare_.at(0)});
    inbox.push(placement_.slot(slot), spare_.at(0));
    core.entities.entangle(placement_.slot(slot));
  });
}

void Loader::fill_list(Core& core, const Route& route) const {
  for (std::uint32_t index = 0; index < route.saved->count; ++index) {
    const Slot owner = placement_.slot(route.saved->memberships[index].owner);
    const Slot member = placement_.slot(route.saved->memberships[index].member);
    core.lists[route.id].link(owner, member);
    core.entities.entangle(owner);
    core.entities.entangle(member);
  }
}

/// Comes after all components. The group's may have changed, so the save gives only an order.
void Loader::fill_group(Core& core, const Route& route) const {
  if (route.id == none || route.saved->code != StoreCode::group) return;
  Group& group = core.groups[route.id];
  route.saved->for_each_slot([&](Slot slot) { offer(core, group, placement_.slot(slot)); });
}

void Loader::fill_origins(Core& core) const {
  core.origins.forget(core.entities);
  if (origins_.empty() || !core.origins.recording()) return;
  std::size_t index = 0;
  for (std::uint32_t block = 0; block < image_.blocks.size(); ++block) {
    for (Word left = image_.blocks[block].alive; left != 0;) {
      const Slot slot = placement_.slot(block * block_size + take_lowest(left));
      const Id saved = image_.origins[index++];
      if (saved == none) continue;
      Origin origin = origins_[saved];
      origin.first = core.entities.handle(slot);
      core.origins.set(core.entities, slot, origin);
    }
  }
}

}  // namespace kiln::detail::save
