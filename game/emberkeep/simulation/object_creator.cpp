#include "object_creator.hpp"

#include <emberkeep/bare_world.hpp>
#include <emberkeep/prefab/Hero.hpp>
#include <emberkeep/type/Hero.hpp>
#include <emberkeep/type/Memory.hpp>
#include <emberkeep/type/Whereabouts.hpp>

#include <algorithm>

namespace emberkeep {
namespace {

constexpr std::string_view first_room = "camp";

bool is_used_up(const World& world, std::string_view room, std::uint32_t object) {
  return std::ranges::any_of(world.resource<Memory>().deeds, [&](const Deed& deed) {
    return deed.object == object && deed.room.view() == room;
  });
}

}  // namespace

kiln::Result<kiln::Entity> ObjectCreator::create_room(World& world, std::string_view name) {
  const auto skip = [&](std::uint32_t object) { return is_used_up(world, name, object); };
  return atlas.spawn(world, name, {.skip = skip});
}

kiln::Result<void> ObjectCreator::create_game(World& world) {
  const kiln::rooms::Room* map = atlas.room(first_room);
  const auto start = map != nullptr ? map->spot("start") : std::nullopt;
  if (!start) return kiln::Error{"the maps have no spot ", first_room, "/start"};
  const kiln::Vec2 at = map->position + start->centre();

  const auto room = atlas.spawn(world, first_room);
  if (!room) return room.error();
  const kiln::Entity old_hero = world.first<Hero>();
  if (const auto hero = world.create(prefab::Hero{at}); !hero) {
    world.destroy(*room);
    return hero.error();
  }
  world.destroy(old_hero);
  world.destroy(world.resource<Whereabouts>().room);
  world.resource<Whereabouts>() = {.room = *room, .arrival = at};
  world.resource<Memory>() = {};
  return {};
}

bool ObjectCreator::refresh(World& world, kiln::rooms::Watcher& watcher) {
  return atlas.refresh(watcher, world, [&](std::string_view room, std::uint32_t object) {
    return is_used_up(world, room, object);
  });
}

}  // namespace emberkeep
