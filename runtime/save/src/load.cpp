#include <kiln/save.hpp>

#include <kiln/detail/entities/creation.hpp>
#include <kiln/detail/entities/hooks.hpp>
#include <kiln/detail/entities/indexing.hpp>
#include <kiln/detail/entities/requirements.hpp>
#include <kiln/detail/io/file.hpp>
#include <kiln/detail/stores/core.hpp>

#include <algorithm>
#include <memory>
#include <new>

#include "baselines.hpp"
#include "conversion.hpp"

namespace kiln::detail::save {
namespace {

Values room_for_any_value(const SchemaInfo& schema) {
  Type largest;
  const auto make_room = [&](const auto& table) {
    for (const auto& info : table) {
      largest.size = std::max(largest.size, info.type.size);
      largest.alignment = std::max(largest.alignment, info.type.alignment);
    }
  };
  make_room(schema.resources);
  make_room(schema.events);
  make_room(schema.inboxes);
  return Values{largest, 1};
}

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

/// What each number in a save's origins means today. Empty if the world has no use for them.
std::vector<Origin> match_origins(const Image& image, const Core& core) {
  std::vector<Origin> meanings;
  if (!core.origins.recording() || image.origins.size() == 0) return meanings;
  for (const Id kind : match_names(image.kinds, names_of(core.schema.kinds), Merging::allowed)) {
    meanings.push_back({.kind = kind, .first = {}});
  }
  const std::span<const InstanceInfo> instances = core.schema.instances;
  for (const Name& name : image.instances) {
    Origin& meaning = meanings.emplace_back();
    const auto found = std::ranges::find(instances, name.now, &InstanceInfo::name);
    if (found == instances.end()) continue;
    meaning.kind = found->kind;
    meaning.instance = static_cast<Id>(found - instances.begin());
  }
  return meanings;
}

/// Puts a save into a world in two steps, of which only the first can fail or allocate, and only
/// the second changes anything.
class Loader {
 public:
  Loader(const Image& image, const Core& core)
      : image_{image},
        core_{core},
        placement_{image, core.schema, core.entities.capacity()},
        routes_(image.stores.size()),
        origins_{match_origins(image, core)},
        spare_{room_for_any_value(core.schema)} {
    for (std::size_t index = 0; index < routes_.size(); ++index) {
      routes_[index].saved = &image.stores[index];
    }
    find_routes(core.schema.components, StoreCode::bits, StoreCode::in_order);
    find_routes(core.schema.resources, StoreCode::resource, StoreCode::resource);
    find_routes(core.schema.events, StoreCode::event, StoreCode::event);
    find_routes(core.schema.inboxes, StoreCode::inbox, StoreCode::inbox);
    find_routes(core.schema.lists, StoreCode::list, StoreCode::list);
    find_routes(core.schema.groups, StoreCode::group, StoreCode::group);
    find_baselines(false, StoreCode::bits, StoreCode::in_order);
    find_baselines(true, StoreCode::resource, StoreCode::resource);
    find_baselines(false, StoreCode::event, StoreCode::event);
  }

  Result<void> check(LoadReport& report) {
    if (Result<void> ours = check_game(); !ours) return ours;
    if (Result<void> room = placement_.check(); !room) return room;
    report.renumbered = placement_.moved();
    for (Route& route : routes_) {
      const SavedStore& saved = *route.saved;
      if (saved.count == 0 || saved.code == StoreCode::group) continue;  // a group has no values
      if (names_a_baseline(saved.name.now)) {
        if (route.id != none && !baseline_fits(route)) route.id = none;  // so all counts as added
      } else if (route.id == none) {
        report.dropped.push_back({std::string{saved.name.now}, saved.count});
      } else if (saved.code != StoreCode::list) {
        if (Result<void> fits = check_route(route); !fits) return fits;
        route.plan.report_losses(report);
      }
    }
    return {};
  }

  /// For a core like the one given, whose on_removed hooks have run. It runs none itself. It fails
  /// only if `may_refuse_contents`, and the core is then fit only to be destroyed.
  Result<void> fill(Core& core) const {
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

  [[nodiscard]] const Placement& placement() const { return placement_; }

 private:
  /// A saved store, and the one that it goes into.
  struct Route {
    const SavedStore* saved = nullptr;
    Id id = none;
    Plan plan;
  };

  /// Gives the routes of those saved stores, each with its place in the table.
  template <class Info>
  std::vector<Route*> find_routes(std::span<const Info> table, StoreCode first, StoreCode last,
                                  bool of_baselines = false) {
    std::vector<Name> names;
    std::vector<Route*> routes;
    for (std::size_t index = 0; index < routes_.size(); ++index) {
      const SavedStore& saved = image_.stores[index];
      if (saved.code < first || saved.code > last) continue;
      if (names_a_baseline(saved.name.now) != of_baselines) continue;
      routes.push_back(&routes_[index]);
      names.push_back(saved.name);
    }
    const std::vector<Id> places = match_names(names, names_of(table), Merging::refused);
    for (std::size_t index = 0; index < routes.size(); ++index) {
      Route& route = *routes[index];
      route.id = places[index];
      if constexpr (requires(const Info& info) { info.type; }) {
        if (route.id == none || route.saved->count == 0) continue;
        const Info& info = table[route.id];
        route.plan = Plan::make(route.saved->type, info.type,
                                {std::string{names[index].now}, std::string{info.name}},
                                placement_.rewrites_handles());
      }
    }
    return routes;
  }

  void find_baselines(bool of_resources, StoreCode first, StoreCode last) {
    std::vector<ResourceInfo> wanted;
    std::vector<Id> ids;
    for (Id id = 0; id < core_.schema.watches.size(); ++id) {
      const WatchInfo& watch = core_.schema.watches[id];
      if (watch.is_observers || watch.is_resource != of_resources) continue;
      const Type& type = first == StoreCode::event ? departure_type : watch.copy.type;
      wanted.push_back({watch.copy.name, type, watch.copy.was});
      ids.push_back(id);
    }
    for (Route* route : find_routes<ResourceInfo>(wanted, first, last, true)) {
      if (route->id != none) route->id = ids[route->id];
    }
  }

  bool baseline_fits(Route& route) const {
    const ComponentStore& seen = core_.baselines[route.id].seen;
    return route.saved->count <= seen.most_holders(core_.entities.capacity()) &&
           Converter{route.saved->values, placement_}.check(route.plan, route.saved->count);
  }

  // A game may change its namespace, but hardly that and most of its own names at once.
  [[nodiscard]] Result<void> check_game() const {
    if (image_.schema == core_.schema.name) return {};
    std::size_t own = 0;
    std::size_t known = 0;
    for (const Route& route : routes_) {
      const std::string_view name = route.saved->name.now;
      if (route.saved->code == StoreCode::group) continue;
      if (name == "Children" || name.find_first_of(":/") != std::string_view::npos) continue;
      ++own;
      known += route.id != none ? 1 : 0;
    }
    if (2 * known >= own) return {};
    return Error{"the save is from another game: its schema is ", image_.schema, ", not ",
                 core_.schema.name};
  }

  Result<void> check_route(Route& route) {
    const SavedStore& saved = *route.saved;
    const SchemaInfo& schema = core_.schema;
    Id capacity = none;
    if (saved.code <= StoreCode::in_order) capacity = schema.components[route.id].capacity;
    if (saved.code == StoreCode::event) capacity = schema.events[route.id].capacity;
    if (saved.code == StoreCode::inbox) capacity = schema.inboxes[route.id].capacity;
    if (capacity != none && saved.count > core_.capacities[capacity]) {
      return Error{"the save is too large: it has ",
                   saved.count,
                   " of ",
                   route.plan.path.now,
                   ", and the world holds ",
                   core_.capacities[capacity]};
    }
    return Converter{saved.values, placement_}.check(route.plan, saved.count);
  }

  void fill_baseline(Core& core, const Route& route) const {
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
  void fill_departed(Core& core, const Route& route) const {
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

  void fill_component(ComponentStore& store, const Route& route) const {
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
  void fill_resource(Core& core, Id id, const Route* route) const {
    const Type& type = core.schema.resources[id].type;
    std::byte* const value = spare_.at(0);
    type.construct(value);
    if (route != nullptr) Converter{route->saved->values, placement_}.write(route->plan, {value});
    copy_persistent(type, core.resources[id].at(0), value);
    if (!type.trivial) type.destroy(value);
  }

  // A reader that the save does not know sees all that is waiting.
  void fill_queue(Core& core, const Route& route) const {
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

  void fill_inbox(Core& core, const Route& route) const {
    Inbox& inbox = core.inboxes[route.id];
    Converter converter{route.saved->values, placement_};
    route.saved->for_each_slot([&](Slot slot) {
      inbox.info().type.construct(spare_.at(0));
      converter.write(route.plan, {spare_.at(0)});
      inbox.push(placement_.slot(slot), spare_.at(0));
      core.entities.entangle(placement_.slot(slot));
    });
  }

  void fill_list(Core& core, const Route& route) const {
    for (std::uint32_t index = 0; index < route.saved->count; ++index) {
      const Slot owner = placement_.slot(route.saved->memberships[index].owner);
      const Slot member = placement_.slot(route.saved->memberships[index].member);
      core.lists[route.id].link(owner, member);
      core.entities.entangle(owner);
      core.entities.entangle(member);
    }
  }

  /// Comes after all components. The group's may have changed, so the save gives only an order.
  void fill_group(Core& core, const Route& route) const {
    if (route.id == none || route.saved->code != StoreCode::group) return;
    Group& group = core.groups[route.id];
    route.saved->for_each_slot([&](Slot slot) { offer(core, group, placement_.slot(slot)); });
  }

  void fill_origins(Core& core) const {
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

  const Image& image_;
  const Core& core_;
  Placement placement_;
  std::vector<Route> routes_;  // one for each saved store
  std::vector<Origin> origins_;
  Values spare_;  // room for any one resource or event
};

/// Reads a whole file, once its header has shown that it is worth reading.
Result<void> read_save(const io::Path& path, std::unique_ptr<std::byte[]>& storage,
                       std::span<const std::byte>& bytes) {
  return io::read_file(path, [&](std::uint64_t size, io::Read next) -> Result<void> {
    std::byte header[header_size];
    const std::span start{header,
                          static_cast<std::size_t>(std::min<std::uint64_t>(size, header_size))};
    Result<void> sound = next(start).and_then([&] { return check_header(start, size); });
    if (!sound) return sound;

    const auto length = static_cast<std::size_t>(size);
    storage.reset(new (std::nothrow) std::byte[length]);
    if (!storage) return Error{"the save is too large for the memory that is free"};
    std::ranges::copy(header, storage.get());
    bytes = {storage.get(), length};
    return next({storage.get() + header_size, length - header_size});
  });
}

/// Loads a stand-in whose hooks do nothing, so that the save can still be refused once it is whole:
/// by the user's function, a unique index, or a pool of what is required.
Result<void> load_by_stand_in(Core*& core, const Image& image, const Loader& loader,
                              const Migrate* migrate, FunctionRef<Error(const Error&)> refuse) {
  constexpr Hooks idle = {[](const Hooks&, const void*, Entity, void*) { return Result<void>{}; },
                          [](const Hooks&, const void*, Entity, void*) {}};
  const std::vector<Hooks> hooks(core->schema.hooked.size(), idle);
  Core stand_in{core->schema, {core->capacities.begin(), core->capacities.size()}, hooks.data()};
  if (core->origins.recording()) stand_in.origins.start(stand_in.entities);
  if (const Result<void> filled = loader.fill(stand_in); !filled) return refuse(filled.error());
  announce_all(stand_in).value();
  if (migrate != nullptr) {
    Core* const real = std::exchange(core, &stand_in);
    const Finally swap_back{[&] { core = real; }};
    if (Result<void> done = (*migrate)(SavedWorld{image, loader.placement()}); !done) return done;
  }
  return replace_state(*core, stand_in);
}

Result<void> load_directly(Core& core, const Loader& loader) {
  withdraw_all(core);
  loader.fill(core).value();
  return announce_all(core);
}

}  // namespace

Result<void> from_bytes(Core& core, std::span<const std::byte> bytes) {
  Core* world = &core;
  return load_into(world, bytes, nullptr, nullptr);
}

Result<void> load_into(Core*& core, const Source& source, LoadReport* report,
                       const Migrate* migrate) {
  if (report != nullptr) *report = {};
  if (Result<void> rest = core->expect_at_rest("load"); !rest) return rest;
  const auto refuse = [&](const Error& cause) {
    return source.is_file ? io::about("load", source.path, cause)
                          : Error{"cannot load: ", cause.message()};
  };

  std::unique_ptr<std::byte[]> storage;
  std::span<const std::byte> bytes = source.bytes;
  Image image;
  Result<void> result = check_processor();
  if (result && source.is_file) result = read_save(source.path, storage, bytes);
  if (result) result = read_image(bytes, image);
  if (!result) return refuse(result.error());

  Loader loader{image, *core};
  LoadReport found;
  if (const Result<void> fits = loader.check(found); !fits) return refuse(fits.error());

  result = migrate != nullptr || may_refuse_contents(core->schema)
               ? load_by_stand_in(core, image, loader, migrate, refuse)
               : load_directly(*core, loader);
  if (result && report != nullptr) *report = std::move(found);
  return result;
}

}  // namespace kiln::detail::save
