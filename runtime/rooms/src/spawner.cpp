#include <kiln/rooms/detail/spawner.hpp>

#include <kiln/detail/entities/indexing.hpp>
#include <kiln/detail/values/values.hpp>
#include <kiln/snapshot.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace kiln::rooms::detail {
namespace {

using kiln::detail::EntityRange, kiln::detail::Handle, kiln::detail::Slot;

constexpr std::string_view other_schema = "this atlas was opened for another schema";

/// Looking for one object among all the world's is about this much quicker than walking a room.
constexpr std::uint32_t searches_worth_a_recall = 128;

template <class Visit>
void for_each_in_tree(const kiln::detail::ListStore& list, Slot top, Visit visit) {
  for (Slot slot = top; slot != kiln::detail::none; slot = list.next_in_tree(top, slot)) {
    visit(slot);
  }
}

/// The slots from here on are beyond any world's capacity.
constexpr Slot first_promise = kiln::detail::max_capacity;

/// Stands for a spawn that is yet to be made. No world has this entity.
Entity promise(std::uint32_t spawn) { return Handle::make(first_promise + spawn, 0); }

/// Replaces each promise in the components of an entity and its children. A unique index may
/// refuse.
Result<void> keep_promises(Core& core, Entity root, std::span<const Entity> made) {
  const auto keep = [&](Entity held) {
    const bool is_promise = held && Handle::slot(held) >= first_promise;
    return is_promise ? made[Handle::slot(held) - first_promise] : held;
  };
  Result<void> result;
  for_each_in_tree(core.lists[kiln::detail::children_list], Handle::slot(root), [&](Slot slot) {
    for (kiln::detail::Id id = 0; result && id < core.components.size(); ++id) {
      const kiln::detail::ComponentStore& store = core.components[id];
      if (!store.info->type.has_entities || !store.present.test(slot)) continue;
      unindex_holder(core, id, slot);
      remap_entities(store.info->type, store.value_of(slot), keep);
      result = index_holder(core, id, slot);
    }
  });
  return result;
}

}  // namespace

void switch_tree(Core& core, Components& components, Entity top, bool off) {
  if (!core.entities.is_alive(top)) return;
  const auto& contents = core.lists[components.contents_list()];
  for_each_in_tree(contents, Handle::slot(top), [&](Slot thing) {
    for_each_in_tree(core.lists[kiln::detail::children_list], thing,
                     [&](Slot part) { components.set_off(core, core.entities.handle(part), off); });
  });
}

void enter_room(Core& core, Journal& journal, Components& components, Entity room, Entity entity) {
  if (!journal.proceeds()) return;
  journal.record(link(core, components.contents_list(), room, entity));
  if (components.is_off(core, room)) switch_tree(core, components, entity, true);
}

/// One transaction's worth of a room.
class Spawner::Batch {
 public:
  /// Without a `room` to go on with, it makes one.
  Batch(Spawner& spawner, Core& core, const Chart& chart, Vec2 origin, Entity room = {})
      : spawner_{spawner}, core_{core}, chart_{chart}, room_{room}, origin_{origin} {
    if (!room) room_ = components_.make_room(core, journal_, chart.map->name, origin);
  }

  [[nodiscard]] Entity room() const { return room_; }

  void make_walls() {
    for (const Wall& wall : plan_.walls) {
      enter(components_.make_wall(core_, journal_, spawner_.pack_.shared(), wall, origin_));
    }
  }

  /// Goes on from the spawn `first` until the budget is spent, and commits.
  Result<void> finish(std::uint32_t first, std::uint32_t budget, const Skip& skip) {
    if (journal_.failed()) return fail("");
    first_ = next_ = first;
    for (std::uint32_t spent = 0; next_ < plan_.spawns.size(); ++next_) {
      const bool is_exempt = next_ < plan_.urgent;
      if (spent >= budget && !is_exempt && next_ >= promised_end_) break;
      const Spawn& spawn = plan_.spawns[next_];
      const bool is_wanted = !skip || !(*skip)(spawn.object);
      made_[next_] = is_wanted ? make_object(spawn) : Entity{};
      if (journal_.failed()) return fail(", object ", spawn.object);
      if (is_wanted && !is_exempt) ++spent;
    }
    for (std::uint32_t index = first_; index < promised_end_; ++index) {
      fill_in_promises(index);
      if (journal_.failed()) return fail(", object ", plan_.spawns[index].object);
    }
    if (const std::optional<LoadedRoom> room = components_.room(core_, room_)) {
      room->pending = static_cast<std::uint32_t>(plan_.spawns.size()) - next_;
      room->plan = chart_.fingerprint;
    }
    return journal_.commit();
  }

 private:
  void enter(Entity entity) { enter_room(core_, journal_, components_, room_, entity); }

  Entity make_object(const Spawn& spawn) {
    const Entity entity = journal_.record(
        spawner_.recipes_.create(core_, spawner_.pack_.shared(), spawn, origin_,
                                 [this](std::uint32_t index) { return target(index); }));
    components_.mark_object(core_, journal_, entity, spawn.object);
    enter(entity);
    return entity;
  }

  Entity target(std::uint32_t spawn) {
    if (spawn >= next_) {
      promised_end_ = std::max(promised_end_, spawn + 1);
      return promise(spawn);
    }
    if (spawn < first_ && !recalled_) confirm(spawn);
    return made_[spawn];
  }

  [[nodiscard]] bool is_in_room(Entity entity) const {
    return owner_of(core_, components_.contents_list(), entity) == room_;
  }

  /// Checks the guess at what an earlier batch made, whose handle may have changed since, or died.
  void confirm(std::uint32_t spawn) {
    const std::uint32_t id = plan_.spawns[spawn].object;
    Entity& guess = made_[spawn];
    if (is_in_room(guess) && components_.object_id(core_, guess) == id) return;
    guess = {};
    std::uint32_t found = 0;
    components_.each_object_with(core_, id, [&](Entity entity) {
      if (!is_in_room(entity)) return;
      guess = entity;
      ++found;
    });
    if (found > 1 || ++searches_ == searches_worth_a_recall) recall();
  }

  /// Finds all that earlier batches made. Of an object and its clones, the first in the room
  /// counts.
  void recall() {
    recalled_ = true;
    std::fill_n(made_.begin(), first_, Entity{});
    for (const Entity member : EntityRange::members(core_, components_.contents_list(), room_)) {
      const std::optional<std::uint32_t> id = components_.object_id(core_, member);
      if (!id) continue;
      const auto found = std::ranges::lower_bound(chart_.by_object, *id, {}, &Chart::Entry::object);
      if (found == chart_.by_object.end() || found->object != *id) continue;
      if (found->spawn < first_ && !made_[found->spawn]) made_[found->spawn] = member;
    }
  }

  void fill_in_promises(std::uint32_t index) {
    const auto is_later = [&](std::uint32_t link) { return link >= index; };
    if (made_[index] && std::ranges::any_of(plan_.spawns[index].links, is_later)) {
      journal_.record(keep_promises(core_, made_[index], made_));
    }
  }

  template <class... Place>
  Error fail(const Place&... place) {
    return Error{"room ", chart_.map->name, place..., ": ", journal_.commit().error().message()};
  }

  Spawner& spawner_;
  Core& core_;
  const Chart& chart_;
  const Plan& plan_ = chart_.map->plan;
  Components& components_ = *spawner_.components_;
  std::vector<Entity>& made_ = chart_.made;
  Journal journal_{core_};
  Entity room_;
  Vec2 origin_;
  std::uint32_t first_ = 0;
  std::uint32_t next_ = 0;
  std::uint32_t promised_end_ = 0;  // the batch cannot stop before this spawn
  std::uint32_t searches_ = 0;
  bool recalled_ = false;
};

Result<Spawner> Spawner::open(Pack pack, const kiln::detail::SchemaInfo& schema,
                              std::shared_ptr<Components> components) {
  Result<Recipes> recipes = Recipes::match(pack, schema);
  if (!recipes) return recipes.error();
  Spawner spawner;
  spawner.schema_ = &schema;
  spawner.components_ = std::move(components);
  spawner.pack_ = std::move(pack);
  spawner.recipes_ = *std::move(recipes);
  for (const Room& map : spawner.pack_.rooms()) {
    if (const std::size_t most = spawner.components_->longest_room_name(); map.name.size() > most) {
      return Error{"a room's name is longer than ", most, " bytes: ", map.name};
    }
    Chart chart{&map, fingerprint(spawner.pack_.shared(), map.plan), {}, {}};
    for (std::uint32_t index = 0; const Spawn& spawn : map.plan.spawns) {
      chart.by_object.push_back({spawn.object, index++});
    }
    std::ranges::sort(chart.by_object, {}, &Chart::Entry::object);
    chart.made.resize(map.plan.spawns.size());
    spawner.charts_.push_back(std::move(chart));
  }
  return spawner;
}

Result<Components*> Spawner::components_for(const Core& core) const {
  if (&core.schema != schema_) return Error{other_schema};
  return components_.get();
}

Result<const Spawner::Chart*> Spawner::chart(std::string_view name) const {
  const Room* map = pack_.room(name);
  if (map == nullptr) return Error{"the pack has no room '", name, "'"};
  return &charts_[static_cast<std::size_t>(map - pack_.rooms().data())];
}

Result<Entity> Spawner::spawn(Core& core, std::string_view name, std::optional<Vec2> origin,
                              std::uint32_t budget, const Skip& skip) {
  if (&core.schema != schema_) return Error{other_schema};
  const Result<const Chart*> found = chart(name);
  if (!found) return found.error();
  const Vec2 at = origin.value_or((*found)->map->position);
  if (!std::isfinite(at.x) || !std::isfinite(at.y)) {
    return Error{"room ", name, ": its origin is not finite"};
  }
  Batch batch{*this, core, **found, at};
  batch.make_walls();
  return batch.finish(0, budget, skip).transform([&] { return batch.room(); });
}

Result<bool> Spawner::resume(Core& core, Entity room, std::uint32_t budget, const Skip& skip) {
  if (&core.schema != schema_) return Error{other_schema};
  const std::optional<LoadedRoom> state = components_->room(core, room);
  if (!state) return Error{"only a loaded room can be resumed"};
  if (state->pending == 0) return true;
  const Result<const Chart*> found = chart(state->name);
  if (!found) return found.error();
  const auto spawns = static_cast<std::uint32_t>((*found)->map->plan.spawns.size());
  if (state->plan != (*found)->fingerprint || state->pending > spawns) {
    return Error{"room ", state->name, ": its map has changed since it began to spawn"};
  }
  Batch batch{*this, core, **found, state->origin, room};
  return batch.finish(spawns - state->pending, budget, skip).transform([&] {
    return state->pending == 0;
  });
}

Result<void> Spawner::respawn(Core& core, Entity room, const SkipInRoom& skip) {
  const std::optional<LoadedRoom> state = components_->room(core, room);
  if (!state) return {};  // it was inside an object of another room
  const Result<const Chart*> found = chart(state->name);
  if (!found) return found.error();

  for (const Entity member : EntityRange::members(core, components_->contents_list(), room)) {
    if (components_->is_from_map(core, member)) destroy(core, member);
  }
  Batch batch{*this, core, **found, state->origin, room};
  batch.make_walls();
  return batch.finish(0, no_budget,
                      [&](std::uint32_t id) { return skip && (*skip)(state->name, id); });
}

Result<void> Spawner::replace(Core& core, Pack pack, const SkipInRoom& skip) {
  if (const Result<void> rest = core.expect_at_rest("replace a pack"); !rest) return rest;
  if (&core.schema != schema_) return Error{other_schema};
  Result<Spawner> next = open(std::move(pack), *schema_, components_);
  if (!next) return next.error();

  Result<void> outcome;
  std::vector<Entity> changed;
  components_->each_room(core, [&](Entity room, const LoadedRoom& state) {
    const Result<const Chart*> found = next->chart(state.name);
    if (!found) outcome = found.error();
    if (found && state.plan != (*found)->fingerprint) changed.push_back(room);
  });
  if (!outcome) return outcome;
  if (!changed.empty()) {
    // Old objects must go first to make room for the new, so only a snapshot can bring them back.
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

bool Spawner::refresh(Core& core, Watcher& watcher, const SkipInRoom& skip) {
  const bool took_tables = watcher.refresh_tables(core.schema);
  std::optional<Result<Pack>> news = watcher.poll();
  if (!news || (*news && (*news)->checksum() == pack_.checksum())) return took_tables;
  const Result<void> taken = *news ? replace(core, **std::move(news), skip) : news->error();
  if (!taken) {
    const std::string why{taken.error().message()};
    std::fprintf(stderr, "keeping the old rooms: %s\n", why.c_str());
  }
  return took_tables || taken.has_value();
}

}  // namespace kiln::rooms::detail
