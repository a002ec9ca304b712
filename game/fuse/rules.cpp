#include <fuse/world.hpp>

#include <algorithm>
#include <tuple>

using kiln::Entity;
using kiln::Vec2;

void fuse::system::Steer::run() {
  const Vec2 step = input<Controls>().move * 1.75F;
  each<kiln::With<Bomb>>([&](Position& position) {
    const Vec2 next = position.at + step;
    position.at = {std::clamp(next.x, 6.0F, 314.0F), std::clamp(next.y, 22.0F, 174.0F)};
  });
}

namespace {

constexpr Vec2 middle{160, 96};

bool within(float reach, Vec2 a, Vec2 b) { return dot(a - b, a - b) < reach * reach; }

}  // namespace

void fuse::system::Launch::run() {
  Launcher& launcher = resource<Launcher>();
  if (launcher.tick++ % 45 != 0) return;
  const auto roll = [&](float low, float high) {
    return low + (high - low) * launcher.dice.fraction();
  };
  const int wave = launcher.tick / 45;
  const float side = wave % 2 == 0 ? 1 : -1;
  const Vec2 start = middle + Vec2{-170 * side, roll(-70, 70)};
  const Vec2 heading{side, (middle.y + roll(-70, 70) - start.y) / 200};
  const float calm = static_cast<float>(resource<Round>().ticks_left) / 20000;
  const Vec2 step = heading * (roll(0.9F, 1.3F) - calm);
  const Vec2 gap{-14 * side, roll(-10, 10)};

  kiln::Transaction line{*this};
  for (int place = 0; place < 2 + wave % 3; ++place) {
    line.create(prefab::Block{start + gap * static_cast<float>(place), step, wave % 3});
  }
  if (wave % 5 == 0) line.create(prefab::Keg{start + gap * 4, step, 0});
  std::ignore = line.commit();  // In a full world, the whole line stays away.
}

void fuse::system::Drift::run() {
  each([&](Entity entity, Position& position, const Velocity& velocity) {
    position.at += velocity.step;
    if (!within(280, position.at, middle)) destroy(entity);
  });
}

void fuse::system::Detonate::run() {
  const bool lit = input<Controls>().detonate.pressed;
  each([&](Entity entity, Bomb& bomb, const Position& position) {
    bomb.shield = std::max(bomb.shield - 1, 0);
    bool struck = false;
    each<kiln::With<Charge>>([&](const Position& block) {
      struck = struck || (bomb.shield == 0 && within(8, block.at, position.at));
    });
    if (!lit && !struck) return;
    // A struck bomb fizzles: its blast has no power.
    if (!create(prefab::Blast{.at = position.at, .power = lit ? 30.0F : 0})) return;
    destroy(entity);
    resource<Round>().lives -= 1;
  });
}

void fuse::system::Grow::run() {
  each([&](Entity entity, Blast& blast) {
    const auto age = static_cast<float>(++blast.age);
    blast.radius = blast.power * std::min({age / 14, 1.0F, (54 - age) / 14});
    if (blast.age >= 54) destroy(entity);
  });
}

void fuse::system::Ignite::run() {
  Round& round = resource<Round>();
  each([&](const Blast& blast, const Position& center) {
    each([&](Entity block, const Charge& charge, const Position& position) {
      if (blast.radius == 0 || !within(blast.radius + 4, center.at, position.at)) return;
      if (!create(prefab::Blast{position.at, charge.power, round.chain + 1})) return;
      destroy(block);
      round.chain += 1;
      round.score += 10 * round.chain;
      if (round.chain % 6 == 0) round.lives = std::min(round.lives + 1, 9);
    });
  });
}

void fuse::system::Restart::run() {
  if (!input<Controls>().restart.pressed) return;
  each<kiln::With<Position>>([&](Entity entity) { destroy(entity); });
  Round& round = resource<Round>();
  round = {.best = std::max(round.best, round.score)};
}

void fuse::system::Referee::run() {
  Round& round = resource<Round>();
  round.ticks_left = std::max(round.ticks_left - 1, 0);
  if (count<Blast>() > 0) return;  // A chain always plays out.
  round.chain = 0;
  round.over = round.ticks_left == 0 || round.lives <= 0;
  if (round.over) destroy(first<Bomb>());
  if (!round.over && count<Bomb>() == 0) std::ignore = create(prefab::Bomb{});
}
