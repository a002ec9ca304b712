// What a world of sight.yaml should hold, and what its watchers should have seen.
#pragma once

#include <kiln/entity.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace sight {

using kiln::Entity;
using Entities = std::vector<Entity>;

enum Store : std::uint8_t { hp, lit, bag, foe, aim, badge, store_count };
enum Watcher : std::uint8_t { bars, view, tally, watcher_count };

/// The value of any component.
struct Cell {
  int number = 0;
  Entity who = {};

  bool operator==(const Cell&) const = default;
};

struct Thing {
  std::array<std::optional<Cell>, store_count> cells;
  Entity parent;
  Entities children;
};

struct Changes {
  Entities added;
  Entities changed;
  Entities removed;

  bool operator==(const Changes&) const = default;
};

struct PlainSight {
  using Seen = std::map<Entity, Cell>;

  std::map<Entity, Thing> things;
  int points = 0;
  std::array<std::array<Seen, store_count>, watcher_count> seen;
  std::optional<int> points_seen;
  std::vector<Cell> pings;  // that the observer has yet to see

  [[nodiscard]] Entity living(Entity entity) const {
    return things.contains(entity) ? entity : Entity{};
  }

  template <class Test>
  [[nodiscard]] Entities holders(Store store, Test test) const {
    Entities found;
    for (const auto& [entity, thing] : things) {
      if (thing.cells[store] && test(*thing.cells[store])) found.push_back(entity);
    }
    return found;
  }

  [[nodiscard]] Entities holders(Store store) const {
    return holders(store, [](const Cell&) { return true; });
  }

  void add(Entity entity, Store store, Cell cell) {
    auto& cells = things.at(entity).cells;
    cells[store] = cell;
    if (cells[foe] && !cells[lit]) cells[lit] = Cell{};
    if (cells[foe] && !cells[bag]) cells[bag] = Cell{1};
    if (cells[bag] && !cells[hp]) cells[hp] = Cell{3};
  }

  void remove(Entity entity, Store store) {
    if (!living(entity)) return;
    auto& cells = things.at(entity).cells;
    cells[store].reset();
    if (!cells[hp]) cells[bag].reset();
    if (!cells[bag] || !cells[lit]) cells[foe].reset();
  }

  void adopt(Entity parent, Entity child) {
    things[child].parent = parent;
    things[parent].children.push_back(child);
  }

  /// Parents first.
  [[nodiscard]] Entities family_of(Entity root) const {
    Entities family{root};
    for (const Entity child : things.at(root).children) {
      std::ranges::copy(family_of(child), std::back_inserter(family));
    }
    return family;
  }

  void destroy(Entity entity) {
    if (!living(entity)) return;
    if (const Entity parent = things.at(entity).parent) std::erase(things[parent].children, entity);
    for (const Entity member : family_of(entity)) things.erase(member);
  }

  [[nodiscard]] Seen now(Store store) const {
    Seen values;
    for (const Entity holder : holders(store)) {
      const Cell cell = *things.at(holder).cells[store];
      values[holder] = {cell.number, living(cell.who)};
    }
    return values;
  }

  [[nodiscard]] Changes changes_for(Watcher watcher, Store store) const {
    const Seen& before = seen[watcher][store];
    const Seen after = now(store);
    Changes changes;
    for (const auto& [entity, cell] : after) {
      if (!before.contains(entity)) changes.added.push_back(entity);
      if (!before.contains(entity) || before.at(entity) != cell) changes.changed.push_back(entity);
    }
    for (const auto& [entity, cell] : before) {
      if (!after.contains(entity)) changes.removed.push_back(entity);
    }
    return changes;
  }

  /// What a watcher remembers of the dead stays as it is.
  template <class Map>
  void rename(const Map& map) {
    const auto unless_dead = [&](Entity entity) { return map(entity) ? map(entity) : entity; };
    for (auto& stores : seen) {
      for (Seen& values : stores) {
        Seen renamed;
        for (auto [entity, cell] : values) {
          renamed[unless_dead(entity)] = {cell.number, unless_dead(cell.who)};
        }
        values = renamed;
      }
    }
    std::map<Entity, Thing> renamed;
    for (auto [entity, thing] : things) {
      for (auto& cell : thing.cells) {
        if (cell) cell->who = map(cell->who);
      }
      thing.parent = map(thing.parent);
      std::ranges::transform(thing.children, thing.children.begin(), map);
      renamed[map(entity)] = thing;
    }
    things = renamed;
    for (Cell& ping : pings) ping.who = map(ping.who);
  }
};

}  // namespace sight
