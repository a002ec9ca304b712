#include <game/system/Fall.hpp>

// The lambda's parameters are the query. A system may touch only what game.yaml declares for it.
void game::system::Fall::run() {
  constexpr float gravity = 0.5f;
  each([&](kiln::Entity ball, Position& position, Velocity& velocity) {
    velocity.y -= gravity;
    position.x += velocity.x;
    position.y += velocity.y;
    if (position.y <= 0) destroy(ball);
  });
}
