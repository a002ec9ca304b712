#pragma once

// A window, a fixed-rate loop, input and drawing. No header of this layer includes SDL.

#include <kiln/sdl/camera.hpp>
#include <kiln/sdl/canvas.hpp>
#include <kiln/sdl/game.hpp>
#include <kiln/sdl/input.hpp>
#include <kiln/sdl/replay.hpp>
#include <kiln/sdl/sprite_list.hpp>
#include <kiln/sdl/timeline_game.hpp>
