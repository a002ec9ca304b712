#include <kiln/inspector.hpp>

#include "game.hpp"

int main(int argc, char** argv) {
  arena::Game game;
  const kiln::Inspector inspector{game, game.world};
  return kiln::sdl::run(game, arena::settings(), argc, argv);
}
