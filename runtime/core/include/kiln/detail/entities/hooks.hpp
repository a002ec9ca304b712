// Running hooks. A hook may reach its world through a global and change it in any way, so nothing
// here relies on what it saw before one ran.
#pragma once

#include <kiln/detail/stores/core.hpp>

namespace kiln::detail {

/// Runs on_added. A refusal is left in Core::failure.
bool announce(Core& core, ComponentStore& store, Slot slot);

/// Runs every on_added of a new entity and its children, up to the first refusal.
bool announce_tree(Core& core, Slot root);

/// Runs every on_added of a world that was just replaced, an entity's before its children's. A
/// refusal leaves it with no entities.
Result<void> announce_all(Core& core);

/// Runs on_removed, if on_added had succeeded.
void withdraw(Core& core, ComponentStore& store, Slot slot);
void withdraw_all(Core& core);

/// The user's hooks are found beside their World. They are named only by this template, which the
/// user's own code instantiates, so the generated library never depends on them.
template <class World, class T>
inline constexpr Hooks hooks_for = {
    .added = [](const Hooks& /*self*/, const void* world, Entity entity,
                void* component) -> Result<void> {
      return on_added(*static_cast<const World*>(world), entity, *static_cast<T*>(component));
    },
    .removed =
        [](const Hooks& /*self*/, const void* world, Entity entity, void* component) {
          on_removed(*static_cast<const World*>(world), entity, *static_cast<T*>(component));
        },
};

}  // namespace kiln::detail
