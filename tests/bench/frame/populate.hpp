#pragma once

#include <seven/world.hpp>

#include <cstddef>

#include "rules.hpp"

namespace seven {

/// Makes `count` entities from the two prefabs in turn. Run `schedule::Frame` on them.
inline void populate(World& world, std::size_t count) {
  for (std::size_t number = 0; number < count; ++number) {
    const auto [fights, position, record, role, health, damage] = Start{number};
    if (fights) {
      world
          .create(prefab::Fighter{position.x, position.y, record.dice, role.side, health.hp,
                                  damage.attack, damage.defence})
          .value();
    } else {
      world.create(prefab::Drifter{position.x, position.y, record.dice}).value();
    }
  }
}

/// Makes the same entities from one prefab, and adds four components to every second one.
inline void populate_by_adding(World& world, std::size_t count) {
  for (std::size_t number = 0; number < count; ++number) {
    const auto [fights, position, record, role, health, damage] = Start{number};
    const kiln::Entity entity =
        world.create(prefab::Drifter{position.x, position.y, record.dice}).value();
    if (!fights) continue;
    world.add(entity, role);
    world.add(entity, health);
    world.add(entity, damage);
    world.add(entity, Sprite{});
  }
}

}  // namespace seven
