// The conditions and commands of the Warden's and the wisps' routines, which are in warden.yaml.
#include <emberkeep/system/Reign.hpp>

#include "common.hpp"
#include "effects.hpp"
#include "put_in_room.hpp"
#include "wayfinding.hpp"

#include <utility>

namespace emberkeep {
namespace {

constexpr std::uint32_t squad_size = 4;
constexpr float halo_radius = 32;

// In radians.
constexpr float halo_turn = 0.0316F;
constexpr float between_wisps = 2 * kiln::math::pi / (squad_size - 1);
constexpr float between_shots = 0.381F;

/// What the Warden and a wisp both act with.
struct Flame {
  system::Reign& reign;
  Entity self;
  Vec2 at;
  Vec2 to_target;
  float pace;
  int& timer = reign.get<Creature>(self)->timer;
  collide::Mover& mover = *reign.get<collide::Mover>(self);
  Sprite& sprite = *reign.get<Sprite>(self);
};

struct WardenActor : Flame {
  Warden& warden;
  const Health& health = *reign.get<Health>(self);

  bool wounded() const { return health.hp <= health.max_hp / 2; }

  bool has_clear_run() const { return walker().has_clear_run(hero_middle()); }

  /// The box takes in the hero's body as well as their feet.
  bool struck_hero() const {
    return walker().box.overlaps(Box::around(at + to_target + Vec2{0, -2}, {5, 6}));
  }

  Status pose(int column) {
    mover.velocity = {};
    sprite.column = column;
    sprite.row = to_target.x < 0 ? 0 : 1;
    return Status::done;
  }

  Status summon() {
    const Entity squad = reign.owner<kiln::Children>(self);
    const auto* ranks = reign.get<collide::Squad>(squad);
    if (ranks == nullptr) return Status::done;
    kiln::Transaction transaction{reign};
    for (auto size = ranks->size; size < squad_size; ++size) {
      transaction.link<kiln::Children>(squad, transaction.create(prefab::Wisp{at}));
    }
    if (transaction.commit()) cue(reign, Sound::roar);
    return Status::done;
  }

  Status stalk(int ticks) {
    walk(0.45F);
    return after(timer, ticks);
  }

  Status close_in(int ticks) {
    walk(0.9F);
    return after(timer, ticks, has_clear_run());
  }

  Status aim() {
    warden.course = normalized(hero_middle().centre() - walker().box.centre());
    return Status::done;
  }

  Status volley(int shots) {
    const Vec2 aim = scaled(to_target, 1.6F * pace);
    for (int shot = 0; shot < shots; ++shot) {
      const int aside = shot - shots / 2;
      put_in_room(reign, prefab::Shot{at, rotated(aim, between_shots * static_cast<float>(aside))});
    }
    cue(reign, Sound::shoot);
    return Status::done;
  }

  Status unleash(bool on) {
    warden.unleashed = on;
    return Status::done;
  }

  Status charge(float speed) {
    if (timer == 0) mover.velocity = std::exchange(warden.course, {}) * (speed * pace);
    sprite.column = timer / 3 % 4;
    return after(timer, 150, struck_hero() || (timer > 12 && mover.blocked != 0));
  }

  Status reel(int ticks) {
    if (timer == 0) cue(reign, Sound::land);
    mover.velocity = {};
    sprite.column = 6 + timer / 12 % 2;
    const Status status = after(timer, ticks);
    const bool has_recovered = status == Status::done;
    reign.get<Guard>(self)->raised = has_recovered;
    reign.get<Body>(self)->advertises = has_recovered ? collide::mask(Category::menace) : 0;
    return status;
  }

  Walker walker() const {
    const Body& body = *reign.get<Body>(self);
    return {reign, collide::box_of({at}, body), body.levels};
  }

  Box hero_middle() const { return Box::around(at + to_target, {3, 3}); }

  /// It looks for the way once a step, and not once a tick.
  void walk(float speed) {
    pose(timer / 10 % 4);
    const bool has_arrived = length(warden.waypoint - at) < 0.01F;
    if (timer == 0 || has_arrived || mover.blocked != 0) {
      warden.waypoint = at + walker().step_towards(hero_middle());
    }
    const Vec2 gap = warden.waypoint - at;
    mover.velocity = scaled(gap, std::fmin(speed * pace, length(gap)));
  }
};

struct WispActor : Flame {
  const collide::Member& member;
  const Warden& warden;

  bool unleashed() const { return warden.unleashed; }

  Status orbit() {
    const float angle = between_wisps * (static_cast<float>(member.rank) - 1);
    const Vec2 spoke = rotated(warden.halo * halo_radius, angle);
    const Vec2 gap = reign.get<Position>(member.leader)->at + spoke - at;
    mover.velocity = scaled(gap, std::fmin(length(gap) * 0.2F, 2.0F));
    sprite.row = 0;
    return Status::done;
  }

  /// Each waits longer than the one ahead, so that they dive in turn.
  Status glare() {
    mover.velocity = {};
    sprite.row = 1;
    return after(timer, 24 * static_cast<int>(member.rank));
  }

  Status dive(int ticks) {
    if (timer == 0) mover.velocity = scaled(to_target, 1.8F * pace);
    return after(timer, ticks);
  }
};

}  // namespace

void system::Reign::run() {
  const auto flame_of = [&](Entity self) {
    const Vec2 at = get<Position>(self)->at;
    const auto& seeker = *get<collide::Seeker>(self);
    const Position* target = get<Position>(seeker.target);
    const float pace = row(get<Breed>(self)->stats).pace;
    return Flame{*this, self, at, target != nullptr ? target->at - at : Vec2{}, pace};
  };
  each([&](Entity self, Warden& warden) {
    warden.halo = normalized(rotated(warden.halo, halo_turn));
    warden.routine.step(WardenActor{flame_of(self), warden});
  });
  each([&](Entity self, Wisp& wisp, Health& health, const collide::Member& member) {
    if (const Warden* warden = get<Warden>(member.leader)) {
      wisp.routine.step(WispActor{flame_of(self), member, *warden});
    } else if (member.leader) {
      health.hp = 0;
    }
  });
}

}  // namespace emberkeep
