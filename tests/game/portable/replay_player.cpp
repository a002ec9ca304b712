// Plays a recording with no SDL, and prints the tick count and the last hash.

#include <kiln/sdl/replay.hpp>

#include <iostream>

#include "adventure.hpp"

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: replay_player RECORDING\n";
    return 2;
  }
  emberkeep::Adventure game;
  const auto replay = kiln::sdl::Replay::open(argv[1]);
  const auto played = replay.and_then([&](const auto& opened) { return opened.play(game); });
  if (!played) {
    std::cerr << played.error() << '\n';
    return 1;
  }
  std::cout << replay->ticks() << ' ' << std::hex << game.hash() << '\n';
}
