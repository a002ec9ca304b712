#include <arena/system/Collect.hpp>
#include <arena/system/Expire.hpp>
#include <arena/system/Hurt.hpp>
#include <arena/system/Reap.hpp>
#include <arena/system/Strike.hpp>

#include "common.hpp"

namespace arena {

void system::Hurt::run() {
  const auto hurt = [&](Entity entity) {
    const Hero* hero = get<Hero>(entity);
    if (hero != nullptr && hero->shield > 0) return;
    Health* health = get<Health>(entity);
    if (health == nullptr || health->flash > 0) return;
    --health->hp;
    health->flash = hero != nullptr ? hero_flash : second / 8;
  };
  collide::on_touch(*this, Kind::harm, [&](Touch touch) { hurt(touch.self); });
  for (const collide::Squeezed& squeezed : events<collide::Squeezed>()) hurt(squeezed.who);
}

void system::Strike::run() {
  collide::on_touch(*this, Kind::shot, [&](Touch touch, Health& health, Lifetime& life) {
    if (health.hp <= 0 || life.ticks == 0) return;
    life.ticks = 0;  // a shot hits only once
    --health.hp;
    health.flash = foe_flash;
    Foe* foe = get<Foe>(touch.self);
    const Shot* shot = get<Shot>(touch.other);
    if (foe != nullptr && shot != nullptr) foe->hit_by = shot->seat;
  });
}

void system::Collect::run() {
  collide::on_touch(*this, Kind::gift, [&](Touch touch, Hero& hero, const Gift& gift) {
    int& hp = get<Health>(touch.self)->hp;
    const int amount = row(hero.stats).gifts[gift.power];
    switch (gift.power) {
      case Power::heal: hp = std::min(hp + amount, max_hp); break;
      case Power::rapid: hero.rapid = amount * second; break;
      case Power::spread: hero.spread = amount * second; break;
      case Power::shield: hero.shield = amount * second; break;
    }
    resource<Match>().seats[seat_index(hero.seat)].score += 25;
    spawn(*this, prefab::Sparkle{get<Position>(touch.other)->at});
    destroy(touch.other);
  });
}

void system::Reap::run() {
  each([&](Entity entity, const Health& health, const Position& position, const Foe* foe) {
    if (health.hp > 0) return;
    destroy(entity);
    spawn(*this, prefab::Blast{position.at});
    if (foe == nullptr) return;
    const FoeStats& stats = row(foe->stats);
    resource<Match>().seats[seat_index(foe->hit_by)].score += stats.points;
    kiln::Random& dice = resource<Dice>().random;
    if (dice.below(100) >= stats.gift_odds) return;
    const int power = dice.below(4);
    spawn(*this, prefab::Gift{position.at, static_cast<Power>(power), power});
  });
}

void system::Expire::run() {
  each([&](Entity entity, Lifetime& life, const Position& position, const Mover* mover) {
    const bool is_brittle = has<Brittle>(entity);
    const bool breaks = is_brittle && (mover->blocked != 0 || mover->squeezed);
    --life.ticks;
    if (life.ticks > 0 && !breaks) return;
    destroy(entity);
    if (is_brittle) spawn(*this, prefab::Puff{position.at});
  });
}

}  // namespace arena
