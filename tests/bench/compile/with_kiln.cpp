// A small user file, whose compile time is measured against with_entt.cpp's.
#include <bench/world.hpp>

int main() {
  bench::World world;
  const kiln::Entity mover = *world.create(bench::prefab::Bullet{.x = 1});
  world.each(
      [](bench::Position& position, const bench::Velocity& velocity) { position.x += velocity.x; });
  const bool moved = world.get<bench::Position>(mover)->x > 1;
  world.destroy(mover);
  return moved ? 0 : 1;
}
