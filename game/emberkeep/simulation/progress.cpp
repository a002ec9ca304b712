#include "progress.hpp"

#include <emberkeep/bare_world.hpp>
#include <emberkeep/type/Health.hpp>
#include <emberkeep/type/Hero.hpp>
#include <emberkeep/type/Memory.hpp>
#include <emberkeep/type/Whereabouts.hpp>

#include <algorithm>
#include <array>

namespace emberkeep {
namespace {

/// The inspector can make a prize of a lever or an exit, and the game needs those back.
constexpr std::array<std::string_view, 7> lasting_classes{"Key",  "Vessel",   "LockedDoor", "Gate",
                                                          "Ward", "SideGate", "SideWard"};

/// Keys and doors come in turn, because each key lies behind the door before.
constexpr std::array<Goal, 7> goals{{{"Find the gate's key in Greymist Woods.", "woods"},
                                     {"Unlock the Cold Gate, beyond the ridge.", "gatehouse"},
                                     {"Find the key to the stairs in the dungeon.", "dungeon"},
                                     {"Unlock the stairs in the Great Hall.", "hall"},
                                     {"Drop from the library into the vault for a key.", "vault"},
                                     {"Unlock the door in the Broken Gallery.", "gallery"},
                                     {"Defeat the Ash Warden at the Cold Hearth.", "hearth"}}};

constexpr int first_hearts = 3;

std::string_view class_of(const Deed& deed, const rooms::Atlas& atlas) {
  const auto* map = atlas.room(deed.room);
  const auto* object = map != nullptr ? map->object(deed.object) : nullptr;
  return object != nullptr ? std::string_view{object->type} : std::string_view{};
}

int count_deeds(const Memory& memory, const rooms::Atlas& atlas, std::string_view of_class) {
  return static_cast<int>(std::ranges::count(
      memory.deeds, of_class, [&](const Deed& deed) { return class_of(deed, atlas); }));
}

}  // namespace

bool is_used_up(kiln::Access<const Memory> world, const rooms::Atlas& atlas, std::string_view room,
                std::uint32_t object) {
  return std::ranges::any_of(world.resource<Memory>().deeds, [&](const Deed& deed) {
    return deed.object == object && deed.room.view() == room &&
           std::ranges::count(lasting_classes, class_of(deed, atlas)) > 0;
  });
}

void note_visit(kiln::Access<Memory, const Whereabouts, const rooms::Room> world) {
  const auto& name = world.get<rooms::Room>(world.resource<Whereabouts>().room)->name;
  auto& visited = world.resource<Memory>().visited;
  if (std::ranges::count(visited, name) == 0) visited.push_back(name);
}

/// A save from before the game had a map has only its deeds to go by.
bool has_been_in(kiln::Access<const Memory> world, std::string_view room) {
  const auto& [deeds, visited] = world.resource<Memory>();
  const auto is_it = [&](std::string_view name) { return name == room; };
  return std::ranges::any_of(visited, is_it) || std::ranges::any_of(deeds, is_it, &Deed::room);
}

Goal next_goal(kiln::Access<const Memory> world, const rooms::Atlas& atlas) {
  const int doors = count_deeds(world.resource<Memory>(), atlas, "LockedDoor");
  const bool has_key = count_deeds(world.resource<Memory>(), atlas, "Key") > doors;
  return goals[std::min(static_cast<std::size_t>(2 * doors + (has_key ? 1 : 0)), goals.size() - 1)];
}

Belongings belongings_of(const World& world, const rooms::Atlas& atlas) {
  const auto count = [&](std::string_view of_class) {
    return count_deeds(world.resource<Memory>(), atlas, of_class);
  };
  const kiln::Entity hero = world.first<Hero>();
  const Health& health = *world.get<Health>(hero);
  const int max_hp = std::max(health.max_hp, 2 * (first_hearts + count("Vessel")));
  return {.keys = std::max({world.get<Hero>(hero)->keys, count("Key") - count("LockedDoor"), 0}),
          .hp = std::clamp(health.hp, 1, max_hp),
          .max_hp = max_hp};
}

void hand_back(World& world, const Belongings& kept) {
  world.each([&](Hero& hero, Health& health) {
    hero.keys = kept.keys;
    health.hp = kept.hp;
    health.max_hp = kept.max_hp;
  });
}

}  // namespace emberkeep
