// The conditions and commands of the lesser foes' routines, which are in creatures.yaml.
#include <emberkeep/system/Prowl.hpp>

#include "common.hpp"
#include "dice.hpp"
#include "effects.hpp"
#include "put_in_room.hpp"

namespace emberkeep {
namespace {

struct CreatureActor {
  system::Prowl& prowl;
  Creature& creature;
  collide::Mover& mover;
  Sprite& sprite;
  Vec2 at;
  Vec2 to_hero;
  float pace;

  bool near(float range) const { return length(to_hero) < range; }

  Status show(int column) {
    sprite.column = column;
    return Status::done;
  }

  Status aim(float speed) {
    mover.velocity = scaled(to_hero, speed * pace);
    return Status::done;
  }

  Status roam(float speed) {
    mover.velocity = toward(static_cast<Direction>(roll(prowl, at, 4))) * (speed * pace);
    return Status::done;
  }

  /// Creatures that were made together would keep in step, so a rest is sometimes longer.
  Status rest(int ticks) {
    mover.velocity = {};
    sprite.lift = 0;
    sprite.column = creature.timer / 14 % 2;
    return roll(prowl, at, 8) == 0 ? Status::running : after(creature.timer, ticks);
  }

  Status leap(int ticks) {
    sprite.lift =
        static_cast<float>(creature.timer) * static_cast<float>(ticks - creature.timer) * 0.05F;
    return fly(ticks);
  }

  Status fly(int ticks) { return after(creature.timer, ticks); }

  /// Wheels round the hero, and makes for a fixed distance from them.
  Status circle(int ticks) {
    const Vec2 inwards = scaled(to_hero, near(44) ? -0.5F : 0.5F);
    mover.velocity = (scaled(aligned(to_hero, {0, 1}), 0.9F) + inwards) * pace;
    return fly(ticks);
  }

  Status spit(float speed) {
    put_in_room(prowl, prefab::Shot{at + scaled(to_hero, 6), scaled(to_hero, speed * pace)});
    cue(prowl, Sound::shoot);
    return Status::done;
  }
};

template <class Kind>
void step_each(system::Prowl& prowl) {
  prowl.each([&](Kind& kind, Creature& creature, collide::Mover& mover, Sprite& sprite,
                 const Breed& breed, const Position& position, const collide::Seeker& seeker) {
    if (const Position* hero = prowl.get<Position>(seeker.target)) {
      const Vec2 at = position.at;
      const float pace = prowl.row(breed.stats).pace;
      kind.routine.step(CreatureActor{prowl, creature, mover, sprite, at, hero->at - at, pace});
    }
  });
}

}  // namespace

void system::Prowl::run() {
  step_each<Slime>(*this);
  step_each<Bat>(*this);
  step_each<Spitter>(*this);
}

}  // namespace emberkeep
