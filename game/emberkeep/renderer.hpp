#pragma once

#include <emberkeep/type/Frame.hpp>
#include <emberkeep/type/Terrain.hpp>
#include <kiln/sdl/canvas.hpp>

namespace emberkeep {

void render(kiln::sdl::Canvas& canvas, const Terrain& terrain, const Frame& frame);

}  // namespace emberkeep
