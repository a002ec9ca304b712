// The inspector makes things that belong to no room. These calls keep them from staying for ever.
#pragma once

#include <kiln/entity.hpp>

namespace emberkeep {

class World;

/// Destroys every hero but the oldest, who has the player's keys and hearts.
void dismiss_doubles(World& world);

/// Destroys all that is part of neither the hero nor the room.
void keep_only(World& world, kiln::Entity hero, kiln::Entity room);

/// Does that for the present hero and room.
void clear_strays(World& world);

}  // namespace emberkeep
