#include <entt/entity/registry.hpp>

namespace {

struct Position {
  float x, y;
};

struct Velocity {
  float x, y;
};

}  // namespace

int main() {
  entt::registry registry;
  const entt::entity mover = registry.create();
  registry.emplace<Position>(mover, 1.0f, 0.0f);
  registry.emplace<Velocity>(mover, 1.0f, 2.0f);
  registry.view<Position, const Velocity>().each(
      [](Position& position, const Velocity& velocity) { position.x += velocity.x; });
  const bool moved = registry.get<Position>(mover).x > 1;
  registry.destroy(mover);
  return moved ? 0 : 1;
}
