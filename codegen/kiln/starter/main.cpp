#include <game/world.hpp>

#include <iostream>

int main() {
  game::World world;
  for (const float height : {1.0f, 2.0f, 4.0f}) {
    const auto ball = world.create(game::prefab::Ball{.height = height});
    if (!ball) {
      std::cerr << ball.error().message() << '\n';
      return 1;
    }
  }

  for (int tick = 1; tick <= 4; ++tick) {
    world.run<game::schedule::Tick>();
    std::cout << "tick " << tick << ": " << world.size() << " in the air\n";
  }
}
