// How far the player has come. The Memory is the record of it, and the maps say what each deed was.
#pragma once

#include <emberkeep/names.hpp>
#include <kiln/access.hpp>
#include <kiln/rooms.hpp>

#include <cstdint>
#include <string_view>

namespace emberkeep {

class World;

/// Whether an object of a map was taken or opened for good.
bool is_used_up(kiln::Access<const Memory> world, const rooms::Atlas& atlas, std::string_view room,
                std::uint32_t object);

/// Puts the hero's room on the map.
void note_visit(kiln::Access<Memory, const Whereabouts, const rooms::Room> world);

bool has_been_in(kiln::Access<const Memory> world, std::string_view room);

/// What the player is to do next, and in which room.
struct Goal {
  std::string_view words;
  std::string_view room;
};

Goal next_goal(kiln::Access<const Memory> world, const rooms::Atlas& atlas);

/// All that a hero who is made afresh takes over from the one before.
struct Belongings {
  int keys = 0;
  int hp = 0;
  int max_hp = 0;
};

/// What the hero has, and never fewer keys or hearts than they have earned.
Belongings belongings_of(const World& world, const rooms::Atlas& atlas);

void hand_back(World& world, const Belongings& kept);

}  // namespace emberkeep
