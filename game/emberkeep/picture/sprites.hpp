#pragma once

#include <kiln/sdl/sprite_list.hpp>

namespace emberkeep {

using Sprites = kiln::sdl::SpriteList<1024>;

}  // namespace emberkeep
