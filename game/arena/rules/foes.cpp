// The conditions and commands of the foes' routines, which are in arena.yaml.
#include <arena/system/Think.hpp>
#include <kiln/math.hpp>

#include <cmath>

#include "common.hpp"

namespace arena {
namespace {

using kiln::Status;

Vec2 towards(Vec2 offset, float speed) {
  return offset * (speed / std::max(kiln::math::length(offset), 1.0f));
}

struct Actor {
  system::Think& think;
  Foe& foe;
  Mover& mover;
  const collide::Member* member;
  Vec2 at;
  Vec2 to_target;
  float pace;

  bool is_near() const { return std::abs(to_target.x) < 64 && std::abs(to_target.y) < 30; }
  bool is_below() const { return std::abs(to_target.x) < 80 && to_target.y < -20; }
  bool has_landed() const { return collide::has(mover.blocked, Side::bottom); }
  bool leads() const { return member->leader && !member->ahead; }  // a new flock has none

  Status face() {
    foe.facing = to_target.x < 0 ? -1 : 1;
    return Status::done;
  }

  Status run(int speed, int steps) {
    if (collide::has(mover.blocked, foe.facing < 0 ? Side::left : Side::right)) foe.facing *= -1;
    mover.velocity.x = foe.facing * paced(speed);
    return after(steps);
  }

  Status hop(int speed) {
    mover.velocity.y = -per_second(static_cast<float>(speed));
    return Status::done;
  }

  /// Flies to its target's height, `distance` to the side that has room.
  Status hover(int distance, int steps) {
    const float target_x = at.x + to_target.x;
    const float side = std::abs(target_x - middle) > 70 ? middle - target_x : -to_target.x;
    steer(to_target + Vec2{std::copysign(static_cast<float>(distance), side), 0}, 62);
    face();
    return after(steps);
  }

  Status dash(int speed, int steps) {
    if (foe.timer == 0) mover.velocity = towards(to_target, paced(speed));
    return after(steps);
  }

  Status follow() {
    const Position* ahead = think.get<Position>(member->ahead);
    const Vec2 gap = ahead != nullptr ? ahead->at - at : Vec2{};
    mover.velocity = (gap - towards(gap, 8)) * per_second(14);
    foe.facing = gap.x < 0 ? -1 : 1;
    return Status::done;
  }

  Status fire() {
    spawn(think, prefab::Missile{at, towards(to_target, paced(85))});
    return Status::done;
  }

  float paced(int speed) const { return per_second(static_cast<float>(speed)) * pace; }

  void steer(Vec2 offset, int speed) {
    mover.velocity += (towards(offset, paced(speed)) - mover.velocity) * per_second(3);
  }

  Status after(int steps) {
    foe.timer = (foe.timer + 1) % steps;
    return foe.timer == 0 ? Status::done : Status::running;
  }
};

template <class Brain>
void step_each(system::Think& think, float wave_pace) {
  think.each([&](Brain& brain, Foe& foe, Mover& mover, const Position& position,
                 const collide::Seeker& seeker, const collide::Member* member) {
    const Position* target = think.get<Position>(seeker.target);
    const Vec2 goal = target != nullptr ? target->at : screen / 2;
    const float pace = wave_pace * think.row(foe.stats).pace;
    Actor actor{think, foe, mover, member, position.at, goal - position.at, pace};
    brain.routine.step(actor, pace);
  });
}

}  // namespace

void system::Think::run() {
  const float pace = 0.96f + 0.04f * static_cast<float>(std::min(resource<Waves>().number, 25));
  step_each<Crawler>(*this, pace);
  step_each<Wasp>(*this, pace);
  step_each<Gunner>(*this, pace);
  step_each<Column>(*this, pace);
}

}  // namespace arena
