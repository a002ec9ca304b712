// Every exit is one mechanism: the next room is made, the hero follows a path into it while play
// is paused, and the old room goes. The ways differ only in their pace and their looks.
// What takes a world here needs a hero in a room, which `Adventure::is_playable` checks.
#pragma once

#include <emberkeep/names.hpp>
#include <kiln/collide.hpp>

#include "object_creator.hpp"

namespace emberkeep {

inline constexpr kiln::Vec2 view_size{320, 192};

/// Begins a passage through `exit`. With an error, nothing has changed.
kiln::Result<void> depart(World& world, ObjectCreator& creator, Exit exit, kiln::Vec2 middle);

/// Makes the room and the hero afresh, where they came in. They keep their keys and hearts. With
/// an error, nothing has changed.
kiln::Result<void> come_in_again(World& world, ObjectCreator& creator);

/// From 0 at a passage's start to 1 at its end.
float progress(const Passage& passage);

/// Where a loaded room lies in the world.
collide::Box bounds_of(kiln::Access<const rooms::Room> world, const rooms::Atlas& atlas,
                       kiln::Entity room);

using CameraAccess = kiln::Access<const collide::Position, const rooms::Room, const Hero,
                                  const Passage, const Whereabouts>;

/// The top left corner of what is in view.
kiln::Vec2 view_corner(CameraAccess world, const rooms::Atlas& atlas);

/// How far a passage has faded the picture, from 0 to 1.
float darkness(const Passage& passage);

}  // namespace emberkeep
