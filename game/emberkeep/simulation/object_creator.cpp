#include "object_creator.hpp"

#include <emberkeep/bare_world.hpp>
#include <emberkeep/prefab/Hero.hpp>
#include <emberkeep/type/Memory.hpp>
#include <emberkeep/type/Whereabouts.hpp>

#include "progress.hpp"
#include "strays.hpp"

namespace emberkeep {
namespace {

constexpr std::string_view first_room = "camp";

/// Makes a hero in a room that has just been made, and destroys everything else.
kiln::Result<void> move_in(World& world, kiln::Entity room, kiln::Vec2 place) {
  const kiln::Vec2 at = world.get<rooms::Room>(room)->origin + place;
  const auto hero = world.create(prefab::Hero{at});
  if (!hero) {
    world.destroy(room);
    return hero.error();
  }
  keep_only(world, *hero, room);
  world.resource<Whereabouts>() = {.room = room, .arrival = at};
  return {};
}

}  // namespace

kiln::Result<kiln::Entity> ObjectCreator::create_room(World& world, std::string_view name) {
  const auto skip = [&](std::uint32_t object) { return is_used_up(world, atlas, name, object); };
  return atlas.spawn(world, name, {.skip = skip});
}

kiln::Result<void> ObjectCreator::create_scene(World& world, std::string_view name,
                                               kiln::Vec2 place) {
  const auto room = create_room(world, name);
  return room ? move_in(world, *room, place) : room.error();
}

kiln::Result<void> ObjectCreator::create_game(World& world) {
  const kiln::rooms::Room* map = atlas.room(first_room);
  const auto start = map != nullptr ? map->spot("start") : std::nullopt;
  if (!start) return kiln::Error{"the maps have no spot ", first_room, "/start"};

  const auto room = atlas.spawn(world, first_room);
  if (!room) return room.error();
  if (const auto moved = move_in(world, *room, start->centre()); !moved) return moved;
  world.resource<Memory>() = {};
  return {};
}

bool ObjectCreator::refresh(World& world, kiln::rooms::Watcher& watcher) {
  return atlas.refresh(watcher, world, [&](std::string_view room, std::uint32_t object) {
    return is_used_up(world, atlas, room, object);
  });
}

}  // namespace emberkeep
