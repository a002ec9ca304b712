// What a world should hold, kept in standard containers with no thought for speed.
#pragma once

#include <kiln/entity.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory_resource>
#include <optional>
#include <set>
#include <vector>

namespace model {

using kiln::Entity;
using Entities = std::pmr::vector<Entity>;

enum Store : std::uint8_t {
  flag,
  plain,
  extra,
  hooked,
  pooled,
  both,
  left,
  right,
  rare,
  store_count
};
enum Relation : std::uint8_t { children, followers, cargo, relation_count };

constexpr bool is_pool(std::size_t store) {
  return store == pooled || store == both || store == rare;
}
constexpr bool has_hooks(std::size_t store) { return store == hooked || store == both; }
constexpr bool hooks_refuse(int value) { return value % 13 == 0; }

struct Note {
  Entity who;
  int value = 0;

  bool operator==(const Note&) const = default;
};

using Notes = std::pmr::vector<Note>;

struct Thing {
  std::array<std::optional<int>, store_count> values;
  std::optional<Entity> pointer;
  std::array<Entity, relation_count> owner;
  std::array<Entities, relation_count> members;
  Notes letters;

  // When each of these last happened, by PlainWorld::now.
  std::uint64_t born = 0;
  std::array<std::uint64_t, store_count> gained_or_lost{};
  std::array<std::uint64_t, relation_count> relinked{};
};

struct PlainWorld {
  std::pmr::map<Entity, Thing> things;
  std::array<Entities, store_count> holders;  // of the pools, oldest first
  Entity focus;
  Notes unread;
  std::array<Notes, 2> unseen;  // by each system that reads
  std::size_t letters = 0;

  std::pmr::map<Entity, Thing> departed;  // these and the waiting items stay until loops end
  std::array<std::size_t, store_count> waiting_items{};

  std::pmr::set<Entity> issued;
  Entities known;  // to pick from: all the living, and some stale handles
  std::uint64_t now = 0;

  Thing* find(Entity entity) {
    const auto found = things.find(entity);
    return found == things.end() ? nullptr : &found->second;
  }

  void set(Entity entity, std::size_t store, int value) {
    Thing& thing = things.at(entity);
    if (!thing.values[store]) {
      thing.gained_or_lost[store] = ++now;
      if (is_pool(store)) holders[store].push_back(entity);
    }
    thing.values[store] = value;
  }

  void remove(Entity entity, std::size_t store, bool waits) {
    Thing* thing = find(entity);
    if (thing == nullptr || !thing->values[store]) return;
    thing->values[store].reset();
    thing->gained_or_lost[store] = ++now;
    give_back(entity, store, waits);
  }

  bool may_link(std::size_t list, Entity owner, Entity member) {
    if (find(owner) == nullptr || find(member) == nullptr) return false;
    while (owner && owner != member) owner = things.at(owner).owner[list];
    return !owner;
  }

  void link(std::size_t list, Entity owner, Entity member) {
    unlink(list, member);
    things.at(owner).members[list].push_back(member);
    things.at(member).owner[list] = owner;
  }

  void unlink(std::size_t list, Entity member) {
    Thing* thing = find(member);
    if (thing == nullptr) return;
    if (Thing* owner = find(thing->owner[list])) std::erase(owner->members[list], member);
    thing->owner[list] = {};
    thing->relinked[list] = ++now;
  }

  void destroy(Entity entity, bool waits) {
    if (find(entity) == nullptr) return;
    for (std::size_t list = 0; list < relation_count; ++list) unlink(list, entity);
    const Thing thing = things.at(entity);
    things.erase(entity);
    if (waits) departed[entity] = thing;
    letters -= thing.letters.size();
    for (std::size_t store = 0; store < store_count; ++store) {
      if (thing.values[store]) give_back(entity, store, waits);
    }
    for (std::size_t list = 0; list < relation_count; ++list) {
      for (const Entity member : thing.members[list]) {
        unlink(list, member);
        if (list != followers) destroy(member, waits);
      }
    }
  }

  void end_loops() {
    departed.clear();
    waiting_items = {};
  }

  template <class Map>
  void rename(const Map& map) {
    const auto rename_all = [&](Entities& all) { std::ranges::transform(all, all.begin(), map); };
    const auto rename_notes = [&](Notes& notes) {
      for (Note& note : notes) note.who = map(note.who);
    };
    std::pmr::map<Entity, Thing> renamed;
    for (auto& [entity, thing] : things) {
      if (thing.pointer) thing.pointer = map(*thing.pointer);
      for (Entity& owner : thing.owner) owner = map(owner);
      std::ranges::for_each(thing.members, rename_all);
      rename_notes(thing.letters);
      renamed[map(entity)] = thing;
    }
    things = renamed;
    std::ranges::for_each(holders, rename_all);
    std::ranges::for_each(unseen, rename_notes);
    rename_notes(unread);
    focus = map(focus);
  }

 private:
  void give_back(Entity entity, std::size_t store, bool waits) {
    if (!is_pool(store)) return;
    std::erase(holders[store], entity);
    if (waits) ++waiting_items[store];
  }
};

}  // namespace model
