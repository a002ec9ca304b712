#pragma once

#include <kiln/rooms.hpp>

#include <string_view>

namespace emberkeep {

class World;

/// Makes all that the maps describe. Each call does the whole of its work or, with an error, none.
struct ObjectCreator {
  /// Makes a room's walls and objects, but for those that were taken or opened.
  kiln::Result<kiln::Entity> create_room(World& world, std::string_view name);

  /// Replaces all entities with a room, and a new hero at `place` in its map.
  kiln::Result<void> create_scene(World& world, std::string_view name, kiln::Vec2 place);

  /// Replaces whatever game there was with a new one.
  kiln::Result<void> create_game(World& world);

  /// Loads the rooms again if their maps have changed, and says whether they had.
  bool refresh(World& world, kiln::rooms::Watcher& watcher);

  rooms::Atlas atlas;
};

}  // namespace emberkeep
