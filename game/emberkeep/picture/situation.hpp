#pragma once

#include <emberkeep/names.hpp>
#include <kiln/access.hpp>
#include <kiln/rooms.hpp>
#include <kiln/sdl/host.hpp>

#include "choice.hpp"

#include <optional>
#include <span>

namespace emberkeep {

using ScreenAccess =
    kiln::Access<const collide::Position, const rooms::Room, const Hero, const Health, const Warden,
                 const Caption, const Memory, const Passage, const Story, const Whereabouts>;

/// What the screens show of the game.
struct Situation {
  ScreenAccess world;
  const rooms::Atlas& atlas;
  std::span<const Choice> menu;
  const kiln::sdl::Host& host;
  bool is_under_way;  ///< If so, there is a hero in a room.
  std::optional<kiln::Error> trouble;
};

}  // namespace emberkeep
