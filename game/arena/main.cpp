#include "game.hpp"

int main(int argc, char** argv) {
  arena::Game game;
  return kiln::sdl::run(game, arena::settings(), argc, argv);
}
