// Matches a save's stores with today's, and checks that they fit.
#include "loader.hpp"

#include <algorithm>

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

}  // namespace

/// Gives the routes of those saved stores, each with its place in the table.
template <class Info>
std::vector<Loader::Route*> Loader::find_routes(std::span<const Info> table, StoreCode first,
                                                StoreCode last, bool of_baselines) {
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

Loader::Loader(const Image& image, const Core& core)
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

void Loader::find_baselines(bool of_resources, StoreCode first, StoreCode last) {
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

Result<void> Loader::check(LoadReport& report) {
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

bool Loader::baseline_fits(Route& route) const {
  const ComponentStore& seen = core_.baselines[route.id].seen;
  return route.saved->count <= seen.most_holders(core_.entities.capacity()) &&
         Converter{route.saved->values, placement_}.check(route.plan, route.saved->count);
}

// A game may change its namespace, but hardly that and most of its own names at once.
Result<void> Loader::check_game() const {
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

Result<void> Loader::check_route(Route& route) {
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

}  // namespace kiln::detail::save
