#include <emberkeep/system/Collect.hpp>
#include <emberkeep/system/Open.hpp>
#include <emberkeep/system/PoseLevers.hpp>

#include "common.hpp"
#include "effects.hpp"

#include <algorithm>

namespace emberkeep {
namespace {

constexpr int joy_ticks = 50;
constexpr int whole_heart = 2;

/// Destroys an object, and keeps its room from making it again.
void use_up(auto& system, Entity entity) {
  const auto* object = system.template get<rooms::Object>(entity);
  const auto* room = system.template get<rooms::Room>(system.template resource<Whereabouts>().room);
  if (object != nullptr && room != nullptr) {
    system.template resource<Memory>().deeds.push_back(Deed{room->name, object->id});
  }
  system.destroy(entity);
}

/// The barrier must have Remains.
void open(system::Open& system, Entity barrier) {
  const Remains& remains = *system.get<Remains>(barrier);
  show(system, {.at = system.get<Position>(barrier)->at,
                .sprite = remains.sprite,
                .ticks = remains.ticks,
                .row = system.get<Sprite>(barrier)->row});
  cue(system, remains.sound);
  use_up(system, barrier);
}

}  // namespace

void system::Collect::run() {
  collide::on_touch(*this, Category::loot, [&](Touch touch, Hero& hero, const Loot& loot) {
    Health& health = *get<Health>(touch.self);
    const Sprite& picture = *get<Sprite>(touch.other);
    const bool has_appeared = picture.age >= 0;
    if (health.hp == 0 || !has_appeared) return;
    if (loot.prize == Prize::heart) {
      health.hp = std::min(health.hp + whole_heart, health.max_hp);
      cue(*this, Sound::heart);
      destroy(touch.other);
      return;
    }
    if (loot.prize == Prize::key) ++hero.keys;
    if (loot.prize == Prize::vessel) {
      health.max_hp += whole_heart;
      health.hp = health.max_hp;
    }
    if (loot.prize == Prize::ember) hero.has_ember = true;
    hero.joy = joy_ticks;
    show(*this, {.at = get<Position>(touch.self)->at,
                 .sprite = picture.name,
                 .ticks = joy_ticks,
                 .lift = 22});
    cue(*this, loot.prize == Prize::key ? Sound::key : Sound::treasure);
    use_up(*this, touch.other);
  });
}

void system::Open::run() {
  collide::on_touch(*this, Category::lock, [&](Touch touch, Hero& hero, const Remains&) {
    if (hero.keys == 0 || hero.shove == 0) return;
    --hero.keys;
    open(*this, touch.other);
  });
  collide::on_touch(*this, Category::blade, [&](Touch, const Lever& lever) {
    if (!has<Remains>(lever.gate)) return;
    cue(*this, Sound::lever);
    open(*this, lever.gate);
  });
  if (count<Foe>() > 0) return;
  each<kiln::With<Ward>>([&](Entity ward) { open(*this, ward); });
}

void system::PoseLevers::run() {
  each([&](const Lever& lever, Sprite& sprite) { sprite.column = alive(lever.gate) ? 0 : 1; });
}

}  // namespace emberkeep
