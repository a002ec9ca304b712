#pragma once

#include <emberkeep/names.hpp>
#include <kiln/access.hpp>
#include <kiln/rooms.hpp>
#include <kiln/sdl/bindings.hpp>
#include <kiln/sdl/canvas.hpp>

#include "choice.hpp"

#include <optional>
#include <span>

namespace emberkeep {

using ScreenAccess =
    kiln::Access<const collide::Position, const rooms::Room, const Hero, const Health, const Warden,
                 const Caption, const Passage, const Story, const Whereabouts>;

/// What the screens show of the game.
struct Situation {
  ScreenAccess world;
  const rooms::Atlas& atlas;
  std::span<const Choice> menu;
  const kiln::sdl::Bindings& bindings;
  const std::optional<kiln::Error>& trouble;
};

/// Draws the present screen's pictures, words and menu. All but the title need a playable game.
void draw_screen(kiln::sdl::Canvas& canvas, const Situation& game);

}  // namespace emberkeep
