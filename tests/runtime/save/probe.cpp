// Loads each file into a world of patch.yaml, and prints a line that says what happened.
#include <iostream>

#include "scene.hpp"

int main(int count, char** arguments) {
  patch::World world;
  for (const char* path : std::span{arguments + 1, arguments + count}) {
    kiln::LoadReport report;
    if (const kiln::Result<void> loaded = kiln::load(world, path, report); !loaded) {
      std::cout << "refused " << loaded.error();
    }
    for (const auto& entry : report.dropped) std::cout << " dropped:" << entry.name;
    for (const auto& entry : report.restarted) std::cout << " restarted:" << entry.name;
    std::cout << '\n';
    world.validate().value();
  }
}
