#include <game/system/Fly.hpp>
#include <game/system/Steer.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

using kiln::Vec2;

namespace {

float length(Vec2 way) { return std::sqrt(dot(way, way)); }

}  // namespace

// The lambda's parameters are the query. A system may touch only what game.yaml declares for it.
void game::system::Steer::run() {
  const Controls& controls = input<Controls>();
  each<kiln::With<Ship>>([&](Position& position) {
    const Vec2 next = position.at + controls.move * 2;
    position.at = {std::clamp(next.x, 8.0F, 312.0F), std::clamp(next.y, 8.0F, 172.0F)};

    const Vec2 way = controls.aim - position.at;
    if (!controls.fire.pressed || way == Vec2{}) return;
    // In a full world, the shot stays away.
    std::ignore = create(prefab::Shot{.at = position.at, .step = way / length(way) * 4});
  });
}

void game::system::Fly::run() {
  Score& score = resource<Score>();
  score.has_grown = false;
  each([&](kiln::Entity entity, Position& position, Shot& shot) {
    position.at += shot.step;
    each<kiln::With<Star>>([&](Position& star) {
      if (length(star.at - position.at) > 9) return;
      score = {.stars = score.stars + 1, .has_grown = true};
      star.at = {30 + std::fmod(star.at.x + 131, 260.0F), 35 + std::fmod(star.at.y + 37, 110.0F)};
      shot.ticks_left = 0;
    });
    if (--shot.ticks_left <= 0) destroy(entity);
  });
}
