#include <emberkeep/system/Hurt.hpp>
#include <emberkeep/system/Knock.hpp>
#include <emberkeep/system/Muster.hpp>
#include <emberkeep/system/Perish.hpp>
#include <emberkeep/system/Shatter.hpp>

#include "dice.hpp"
#include "effects.hpp"
#include "put_in_room.hpp"
#include "sword.hpp"

#include <algorithm>
#include <tuple>

namespace emberkeep {
namespace {

constexpr int recoil_ticks = 9;

Entity whole_of(system::Hurt& hurt, Entity part) {
  const auto* pin = hurt.get<collide::Pin>(part);
  return pin != nullptr ? pin->to : part;
}

bool guards(system::Hurt& hurt, Entity victim, Vec2 to_attacker) {
  const Guard* guard = hurt.get<Guard>(victim);
  const Figure* figure = hurt.get<Figure>(victim);
  if (guard == nullptr || !guard->raised) return false;
  return figure == nullptr || direction_of(to_attacker) == figure->facing;
}

/// Keeps only the hardest blow, so that the order of touches does not matter.
void aim_blow(system::Hurt& hurt, Touch touch) {
  const Entity victim = whole_of(hurt, touch.self);
  const Entity attacker = whole_of(hurt, touch.other);
  Health* health = hurt.get<Health>(victim);
  const Harmful* weapon = hurt.get<Harmful>(touch.other);
  const Position* source = hurt.get<Position>(attacker);
  if (health == nullptr || weapon == nullptr || source == nullptr || health->safe_ticks > 0) return;

  const Vec2 at = hurt.get<Position>(victim)->at;
  const Blow blow{.damage = weapon->damage, .from = source->at - at};
  if (collide::has(touch.categories, Category::blade) && guards(hurt, victim, blow.from)) {
    bounce(hurt, attacker, at + blow.from * 0.4F);
    return;
  }
  health->blow = std::ranges::max(health->blow, blow, {}, [](const Blow& one) {
    return std::tuple{one.damage, one.from.x, one.from.y};
  });
  if (hurt.has<Brittle>(attacker)) hurt.get<Health>(attacker)->hp = 0;
}

void land_blows(system::Hurt& hurt) {
  hurt.each([&](Health& health, Recoil* recoil) {
    const Blow blow = std::exchange(health.blow, {});
    if (blow.damage == 0) return;
    health.hp = std::max(health.hp - blow.damage, 0);
    health.safe_ticks = health.grace;
    cue(hurt, health.cry);
    if (recoil == nullptr) return;
    recoil->velocity = scaled(blow.from, -recoil->give);
    recoil->ticks_left = recoil_ticks;
  });
}

}  // namespace

void system::Muster::run() {
  each([&](Breed& breed, Health& health, Harmful* touch) {
    const FoeStats& stats = row(breed.stats);
    const int gain = stats.hp - std::exchange(breed.full_hp, stats.hp);
    if (health.hp > 0) health.hp += gain;
    if (health.max_hp > 0) health.max_hp = std::max<int>(stats.hp, 1);
    if (touch != nullptr) touch->damage = stats.damage;
  });
  each<kiln::With<Sword>>([&](Harmful& blade, const collide::Pin& pin) {
    if (const Breed* bearer = get<Breed>(pin.to)) blade.damage = row(bearer->stats).damage;
  });
}

void system::Hurt::run() {
  each([](Health& health) { count_down(health.safe_ticks); });
  collide::on_touch(*this, Category::blade, [&](Touch touch) { aim_blow(*this, touch); });
  land_blows(*this);
  collide::on_touch(*this, Category::menace, [&](Touch touch) {
    const Health* attacker = get<Health>(whole_of(*this, touch.other));
    const bool is_reeling = attacker != nullptr && attacker->safe_ticks > 0;
    if (!is_reeling) aim_blow(*this, touch);
  });
  land_blows(*this);
}

void system::Knock::run() {
  each([](Recoil& recoil, collide::Mover& mover) {
    if (recoil.ticks_left == 0) return;
    --recoil.ticks_left;
    mover.velocity = recoil.ticks_left > 0 ? recoil.velocity : Vec2{};
  });
}

void system::Shatter::run() {
  each<kiln::With<Brittle>>([](const collide::Mover& mover, Health& health) {
    if (mover.blocked != 0) health.hp = 0;
  });
}

void system::Perish::run() {
  each([&](Entity entity, const Health& health, const Remains& remains, const Position& position) {
    if (health.hp > 0) return;
    const Vec2 at = position.at;
    show(*this, {at, remains.sprite, remains.ticks});
    cue(*this, remains.sound);
    if (has<Leafy>(entity)) put_in_room(*this, prefab::Stubble{at});
    // The game cannot be won without the ember, so its bearer stays until there is room for it.
    if (remains.drop == Drop::ember && !put_in_room(*this, prefab::Ember{at})) return;
    if (remains.drop == Drop::maybe_heart && roll(*this, at, 4) == 0) {
      put_in_room(*this, prefab::Heart{at});
    }
    destroy(entity);
  });
}

}  // namespace emberkeep
