#include "strays.hpp"

#include <emberkeep/bare_world.hpp>
#include <emberkeep/type/Hero.hpp>
#include <emberkeep/type/Whereabouts.hpp>
#include <kiln/rooms.hpp>

namespace emberkeep {
namespace {

/// The depth is limited, because the two kinds of list can be linked into a ring.
bool is_part_of(const World& world, kiln::Entity part, kiln::Entity whole, int depth = 8) {
  if (!part || depth == 0) return false;
  return part == whole || is_part_of(world, world.owner<kiln::Children>(part), whole, depth - 1) ||
         is_part_of(world, world.owner<rooms::list::Contents>(part), whole, depth - 1);
}

}  // namespace

void dismiss_doubles(World& world) {
  for (bool is_oldest = true; const kiln::Entity hero : world.holders<Hero>()) {
    if (!is_oldest) world.destroy(hero);
    is_oldest = false;
  }
}

void keep_only(World& world, kiln::Entity hero, kiln::Entity room) {
  for (const kiln::Entity kept : {hero, room}) {  // An owner would take them with it.
    world.unlink<kiln::Children>(kept);
    world.unlink<rooms::list::Contents>(kept);
  }
  world.each([&](kiln::Entity entity, const rooms::Off* /*hidden_too*/) {
    if (!is_part_of(world, entity, hero) && !is_part_of(world, entity, room)) world.destroy(entity);
  });
}

void clear_strays(World& world) {
  keep_only(world, world.first<Hero>(), world.resource<Whereabouts>().room);
}

}  // namespace emberkeep
