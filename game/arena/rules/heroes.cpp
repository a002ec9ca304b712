#include <arena/system/Admit.hpp>
#include <arena/system/Fire.hpp>
#include <arena/system/Steer.hpp>
#include <kiln/math.hpp>

#include <cmath>

#include "common.hpp"

namespace arena {
namespace {

/// A jump still works just after a ledge and just before a landing, and a tap gives a low one.
bool jump(Hero& hero, const HeroStats& stats, Mover& mover, const Pad& pad) {
  if (collide::has(mover.blocked, Side::bottom)) hero.footing = second / 12;
  if (pad.jump && !hero.held_jump) hero.eagerness = second / 10;
  hero.held_jump = pad.jump;
  const bool leaps = hero.footing > 0 && hero.eagerness > 0;
  if (leaps) {
    mover.velocity.y = per_second(-stats.jump);
    hero.footing = 0;
    hero.eagerness = 0;
  }
  if (!pad.jump) mover.velocity.y = std::max(mover.velocity.y, per_second(-stats.low_jump));
  return leaps;
}

void take_aim(Hero& hero, const Pad& pad) {
  const float side = pad.aim.x != 0 ? pad.aim.x : pad.run;
  if (side != 0) hero.facing = side < 0 ? -1 : 1;
  hero.aim = pad.aim != Vec2{} ? kiln::math::normalized(pad.aim) : Vec2{hero.facing, 0};
}

}  // namespace

void system::Admit::run() {
  auto& match = resource<Match>();
  const bool is_online = input<Controls>(0).present;  // the host always is
  for (std::uint8_t index = 0; index < 2; ++index) {
    Seat& seat = match.seats[index];
    if (is_online && !input<Controls>(index).present) {
      destroy(seat.hero);
      seat.joined = seat.waiting = false;
      continue;
    }
    const bool arrives = seat.joined ? resource<Waves>().age == 1 : is_online || seat.pad.fire;
    if (!arrives && !seat.waiting) continue;
    if (auto* health = get<Health>(seat.hero)) {
      health->hp = std::min(health->hp + 1, max_hp);
      continue;
    }
    const float facing = index == 0 ? 1 : -1;
    seat.joined = true;
    seat.hero = spawn(*this, prefab::Hero{resource<Spots>().starts[index], index, facing});
    seat.waiting = !seat.hero;
  }
  match.over = count<Hero>() == 0 && std::ranges::none_of(match.seats, &Seat::waiting);
}

void system::Steer::run() {
  each([&](Hero& hero, Mover& mover, Position& position) {
    for (int* ticks : {&hero.footing, &hero.eagerness, &hero.rapid, &hero.spread, &hero.shield}) {
      count_down(*ticks);
    }
    const Pad& pad = resource<Match>().seats[seat_index(hero.seat)].pad;
    take_aim(hero, pad);
    const HeroStats& stats = row(hero.stats);
    const float grip = per_second(per_second(std::abs(stats.grip)));
    mover.velocity.x = approach(mover.velocity.x, per_second(stats.run * pad.run), grip);
    if (jump(hero, stats, mover, pad)) spawn(*this, prefab::Dust{position.at + Vec2{0, 6}});
    // Once past a ledge's top it falls through. A solid floor pushes it out again.
    if (pad.drop && collide::has(mover.blocked, Side::bottom)) position.at.y += 0.25f;
  });
}

void system::Fire::run() {
  each([&](Hero& hero, const Position& position) {
    count_down(hero.reload);
    if (hero.reload > 0 || !resource<Match>().seats[seat_index(hero.seat)].pad.fire) return;
    const Gun& gun = row(hero.stats).gun;
    hero.reload = reload_ticks(hero, gun);
    for (const float aside : {0.0f, -1.0f, 1.0f}) {
      if (aside != 0 && hero.spread == 0) break;
      const Vec2 velocity = hero.aim * per_second(gun.speed) +
                            Vec2{-hero.aim.y, hero.aim.x} * per_second(aside * gun.spread);
      spawn(*this, prefab::Shot{position.at + hero.aim, velocity, hero.seat});
    }
  });
}

}  // namespace arena
