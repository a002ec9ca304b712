// Turns a pack's plans into the components of rooms.yaml and collide.yaml. kiln_add_schema compiles
// this file for each schema that imports the module.
#include <kiln/rooms.hpp>

#include <collide/type/Body.hpp>
#include <collide/type/Hitmap.hpp>
#include <collide/type/Position.hpp>
#include <collide/type/Tiles.hpp>
#include <kiln/snapshot.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

namespace rooms {
namespace {

namespace plans = kiln::rooms::detail;
using detail::Core;
using kiln::Entity;
using kiln::Error;
using kiln::Result;
using kiln::detail::Handle;
using kiln::detail::Id;

constexpr std::string_view other_schema = "this atlas was opened for another schema";

/// The module's right to its own stores, in whichever schema imports it.
class OwnRights {
  using Stores = kiln::detail::List<Room, Object, Wall, Off, collide::Position, collide::Body,
                                    collide::Hitmap, collide::Tiles, list::Contents>;

 public:
  static constexpr auto holder = kiln::detail::Holder::world;
  static constexpr bool creates = true;
  static constexpr bool destroys = true;
  static constexpr bool may_see_changes = true;

  explicit OwnRights(const kiln::detail::SchemaInfo& schema) : ids_{find_all(schema, Stores{})} {}

  template <class T>
  static constexpr bool allows(kiln::detail::Right /*right*/) {
    return Stores::contains<T>;
  }

  template <class T>
  [[nodiscard]] Id id() const {
    return ids_[Stores::position<T>];
  }

 private:
  template <class... Types>
  static std::array<Id, Stores::size> find_all(const kiln::detail::SchemaInfo& schema,
                                               kiln::detail::List<Types...> /*types*/) {
    return {find<Types>(schema)...};
  }

  template <class T>
  static Id find(const kiln::detail::SchemaInfo& schema) {
    Id id = 0;
    if constexpr (std::is_same_v<T, list::Contents>) {
      const std::string_view label = schema.name == "rooms" ? "Contents" : "rooms::Contents";
      while (schema.lists[id].name != label) ++id;
    } else {
      while (schema.components[id].type.identity != &kiln::detail::identity_of<T>) ++id;
    }
    return id;
  }

  std::array<Id, Stores::size> ids_;
};

class View : public kiln::detail::Api<OwnRights> {
 public:
  explicit View(Core& core) : Api{&core, OwnRights{core.schema}} {}
};

template <class Visit>
void for_each_in_tree(const kiln::detail::ListStore& list, kiln::detail::Slot top, Visit visit) {
  for (auto slot = top; slot != kiln::detail::none; slot = list.next_in_tree(top, slot))
    visit(slot);
}

void switch_tree(View& world, Entity top, bool off) {
  if (!world.alive(top)) return;
  const Core& core = kiln::detail::Inside::core(world);
  const auto& contents = core.lists[kiln::detail::Inside::rights(world).id<list::Contents>()];
  for_each_in_tree(contents, Handle::slot(top), [&](kiln::detail::Slot thing) {
    for_each_in_tree(core.lists[kiln::detail::children_list], thing, [&](kiln::detail::Slot part) {
      const Entity entity = core.entities.handle(part);
      if (off) world.add<Off>(entity);
      if (!off) world.remove<Off>(entity);
    });
  });
}

}  // namespace

/// One transaction's worth of a room.
class Atlas::Batch {
 public:
  Batch(Atlas& atlas, Core& core, const Chart& chart)
      : atlas_{atlas},
        core_{core},
        chart_{chart},
        plan_{chart.map->plan},
        world_{core},
        journal_{core} {}

  Entity begin(kiln::Vec2 origin) {
    origin_ = origin;
    room_ = create_empty();
    add(room_, Room{.name = decltype(Room::name){chart_.map->name}, .origin = origin});
    return room_;
  }

  void continue_with(Entity room) {
    room_ = room;
    origin_ = world_.get<Room>(room)->origin;
  }

  void make_walls() {
    const plans::Shared& shared = atlas_.pack_.shared();
    for (const plans::Wall& wall : plan_.walls) {
      const Entity entity = create_empty();
      add(entity, Wall{});
      add(entity, collide::Position{origin_ + wall.at});
      if (wall.kind == plans::WallKind::table) {
        add(entity, tiles_of(shared.tables[wall.shape]));
      } else {
        add(entity, collide::Body{.half = wall.half, .solid = wall.solid, .levels = wall.levels});
      }
      if (wall.kind == plans::WallKind::outline)
        add(entity, hitmap_of(shared.outlines[wall.shape]));
      enter(entity);
    }
  }

  /// Goes on from the spawn `first` until the budget is spent, and commits.
  Result<void> finish(std::uint32_t first, std::uint32_t budget, const Skip& skip) {
    if (journal_.failed()) return fail("");
    first_ = next_ = first;
    for (std::uint32_t spent = 0; next_ < plan_.spawns.size(); ++next_) {
      const bool is_exempt = next_ < plan_.urgent;
      if (spent >= budget && !is_exempt && next_ >= promised_end_) break;
      const plans::Spawn& spawn = plan_.spawns[next_];
      const bool is_wanted = !skip || !(*skip)(spawn.object);
      atlas_.made_[next_] = is_wanted ? make_object(spawn) : Entity{};
      if (journal_.failed()) return fail(", object ", spawn.object);
      if (is_wanted && !is_exempt) ++spent;
    }
    keep_promises();
    Room& room = *world_.get<Room>(room_);
    room.pending = static_cast<std::uint32_t>(plan_.spawns.size()) - next_;
    room.plan = chart_.fingerprint;
    return journal_.commit();
  }

 private:
  static collide::Tiles tiles_of(const plans::Table& table) {
    collide::Tiles tiles{.tile = table.tile, .columns = static_cast<std::uint16_t>(table.columns)};
    for (const char cell : table.cells) tiles.cells.push_back(static_cast<std::uint8_t>(cell));
    return tiles;
  }

  static collide::Hitmap hitmap_of(const plans::Outline& outline) {
    collide::Hitmap hitmap;
    for (const kiln::Vec2 point : outline) hitmap.outline.push_back(point);
    return hitmap;
  }

  Entity create_empty() {
    return journal_.proceeds() ? journal_.record(world_.create()) : Entity{};
  }

  template <class T>
  void add(Entity entity, T value) {
    if (journal_.proceeds()) journal_.record(world_.add(entity, std::move(value)));
  }

  void enter(Entity entity) {
    if (journal_.proceeds()) journal_.record(world_.link<list::Contents>(room_, entity));
    if (world_.has<Off>(room_)) switch_tree(world_, entity, true);
  }

  Entity make_object(const plans::Spawn& spawn) {
    const Entity entity = journal_.record(
        atlas_.recipes_.create(core_, atlas_.pack_.shared(), spawn, origin_,
                               [this](std::uint32_t index) { return target(index); }));
    add(entity, Object{spawn.object});
    enter(entity);
    return entity;
  }

  Entity target(std::uint32_t spawn) {
    if (spawn >= next_) {
      promised_end_ = std::max(promised_end_, spawn + 1);
      return plans::promise(spawn);
    }
    if (spawn < first_ && !std::exchange(recalled_, true)) recall();
    return atlas_.made_[spawn];
  }

  /// Finds what earlier batches made. Their handles may have changed since, or died.
  void recall() {
    std::fill_n(atlas_.made_.begin(), first_, Entity{});
    for (const Entity member : world_.members<list::Contents>(room_)) {
      const Object* object = world_.get<Object>(member);
      if (object == nullptr) continue;
      const auto found =
          std::ranges::lower_bound(chart_.by_object, object->id, {}, &Chart::Entry::object);
      if (found == chart_.by_object.end() || found->object != object->id) continue;
      if (found->spawn < first_) atlas_.made_[found->spawn] = member;
    }
  }

  void keep_promises() {
    for (std::uint32_t index = first_; index < promised_end_; ++index) {
      const auto is_later = [&](std::uint32_t link) { return link >= index; };
      if (atlas_.made_[index] && std::ranges::any_of(plan_.spawns[index].links, is_later)) {
        plans::keep_promises(core_, atlas_.made_[index],
                             [this](std::uint32_t spawn) { return atlas_.made_[spawn]; });
      }
    }
  }

  template <class... Place>
  Error fail(const Place&... place) {
    return Error{"room ", chart_.map->name, place..., ": ", journal_.commit().error().message()};
  }

  Atlas& atlas_;
  Core& core_;
  const Chart& chart_;
  const plans::Plan& plan_;
  View world_;
  kiln::detail::Journal journal_;
  Entity room_;
  kiln::Vec2 origin_;
  std::uint32_t first_ = 0;
  std::uint32_t next_ = 0;
  std::uint32_t promised_end_ = 0;  // the batch cannot stop before this spawn
  bool recalled_ = false;
};

Result<Atlas> Atlas::open(kiln::rooms::Pack pack, const kiln::detail::SchemaInfo& schema) {
  Result<plans::Recipes> recipes = plans::Recipes::match(pack, schema);
  if (!recipes) return recipes.error();
  Atlas atlas;
  atlas.schema_ = &schema;
  atlas.pack_ = std::move(pack);
  atlas.recipes_ = *std::move(recipes);
  for (const kiln::rooms::Room& map : atlas.pack_.rooms()) {
    if (constexpr std::size_t most = decltype(Room::name)::capacity(); map.name.size() > most) {
      return Error{"a room's name is longer than ", most, " bytes: ", map.name};
    }
    Chart chart{&map, fingerprint(atlas.pack_.shared(), map.plan), {}};
    for (std::uint32_t index = 0; const plans::Spawn& spawn : map.plan.spawns) {
      chart.by_object.push_back({spawn.object, index++});
    }
    std::ranges::sort(chart.by_object, {}, &Chart::Entry::object);
    atlas.made_.resize(std::max(atlas.made_.size(), map.plan.spawns.size()));
    atlas.charts_.push_back(std::move(chart));
  }
  return atlas;
}

Result<const Atlas::Chart*> Atlas::chart(const Core& core, std::string_view name) const {
  if (&core.schema != schema_) return Error{other_schema};
  const kiln::rooms::Room* map = pack_.room(name);
  if (map == nullptr) return Error{"the pack has no room '", name, "'"};
  return &charts_[static_cast<std::size_t>(map - pack_.rooms().data())];
}

Result<Entity> Atlas::spawn_in(Core& core, std::string_view name, const SpawnOptions& options) {
  const Result<const Chart*> found = chart(core, name);
  if (!found) return found.error();
  const kiln::Vec2 origin = options.origin.value_or((*found)->map->position);
  if (!std::isfinite(origin.x) || !std::isfinite(origin.y)) {
    return Error{"room ", name, ": its origin is not finite"};
  }
  Batch batch{*this, core, **found};
  const Entity room = batch.begin(origin);
  batch.make_walls();
  return batch.finish(0, options.budget, options.skip).transform([&] { return room; });
}

Result<bool> Atlas::resume_in(Core& core, Entity room, const ResumeOptions& options) {
  if (&core.schema != schema_) return Error{other_schema};
  const Room* state = View{core}.get<Room>(room);
  if (state == nullptr) return Error{"only a loaded room can be resumed"};
  if (state->pending == 0) return true;
  const Result<const Chart*> found = chart(core, state->name);
  if (!found) return found.error();
  const auto spawns = static_cast<std::uint32_t>((*found)->map->plan.spawns.size());
  if (state->plan != (*found)->fingerprint || state->pending > spawns) {
    return Error{"room ", state->name, ": its map has changed since it began to spawn"};
  }
  Batch batch{*this, core, **found};
  batch.continue_with(room);
  return batch.finish(spawns - state->pending, options.budget, options.skip).transform([&] {
    return state->pending == 0;
  });
}

Result<void> Atlas::respawn(Core& core, Entity room, const SkipInRoom& skip) {
  View world{core};
  const Room* state = world.get<Room>(room);
  if (state == nullptr) return {};  // it was inside an object of another room
  const Result<const Chart*> found = chart(core, state->name);
  if (!found) return found.error();

  for (const Entity member : world.members<list::Contents>(room)) {
    if (world.has<Object>(member) || world.has<Wall>(member)) world.destroy(member);
  }
  Batch batch{*this, core, **found};
  batch.continue_with(room);
  batch.make_walls();
  return batch.finish(0, no_budget,
                      [&](std::uint32_t id) { return skip && (*skip)(state->name, id); });
}

Result<void> Atlas::replace_in(Core& core, kiln::rooms::Pack pack, const SkipInRoom& skip) {
  if (const Result<void> rest = core.expect_at_rest("replace a pack"); !rest) return rest;
  if (&core.schema != schema_) return Error{other_schema};
  Result<Atlas> next = open(std::move(pack), *schema_);
  if (!next) return next.error();

  // Old objects must go first to make room for the new, so only a snapshot can bring them back.
  std::vector<Entity> changed;
  Result<void> outcome;
  View{core}.each([&](Entity room, const Room& state, const Off* /*off*/) {
    const Result<const Chart*> found = next->chart(core, state.name);
    if (!found) outcome = found.error();
    if (found && state.plan != (*found)->fingerprint) changed.push_back(room);
  });
  if (!outcome) return outcome;
  if (!changed.empty()) {
    kiln::detail::Shadow before{core};
    before.capture(core);
    for (const Entity room : changed) {
      if (outcome = next->respawn(core, room, skip); outcome) continue;
      return before.restore_into(core).and_then([&] { return outcome; });
    }
  }
  *this = *std::move(next);
  return {};
}

bool Atlas::refresh_in(Core& core, kiln::rooms::Watcher& watcher, const SkipInRoom& skip) {
  std::optional<Result<kiln::rooms::Pack>> news = watcher.poll();
  if (!news) return false;
  if (*news && (*news)->checksum() == pack_.checksum()) return false;
  const Result<void> taken = *news ? replace_in(core, **std::move(news), skip) : news->error();
  if (!taken) {
    const std::string why{taken.error().message()};
    std::fprintf(stderr, "keeping the old rooms: %s\n", why.c_str());
  }
  return taken.has_value();
}

void detail::set_off(Core& core, Entity top, bool off) {
  View world{core};
  switch_tree(world, top, off);
}

void detail::follow(Core& core, Entity room, Entity entity) {
  View world{core};
  switch_tree(world, entity, world.has<Off>(room));
}

}  // namespace rooms
