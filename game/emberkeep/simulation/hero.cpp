#include <emberkeep/system/Attack.hpp>
#include <emberkeep/system/Pose.hpp>
#include <emberkeep/system/Steer.hpp>

#include <cmath>

namespace emberkeep {
namespace {

// Columns of the hero's sprites, whose rows are the directions.
constexpr int walk_frames = 4;
constexpr int wind_up_frame = 4;
constexpr int strike_frame = 5;

constexpr int ticks_per_step = 7;
constexpr int wind_up_ticks = 5;

/// On a diagonal the hero keeps their facing if it is one of the two, so that it cannot flicker.
Direction turn(Direction facing, kiln::Vec2 move) {
  if (move == kiln::Vec2{}) return facing;
  const Direction across = move.x < 0 ? Direction::left : Direction::right;
  const Direction along = move.y < 0 ? Direction::up : Direction::down;
  const float habit = facing == along ? 1.25F : 0.8F;
  return std::abs(move.y) * habit > std::abs(move.x) ? along : across;
}

}  // namespace

void system::Steer::run() {
  const Controls& controls = resource<Controls>();
  each([&](Hero& hero, collide::Mover& mover) {
    const bool swinging = alive(hero.sword);
    if (!swinging || controls.attack) hero.facing = turn(hero.facing, controls.move);
    mover.velocity = swinging ? kiln::Vec2{} : controls.move * hero.speed;
    hero.stride = mover.velocity == kiln::Vec2{} ? 0 : hero.stride + 1;
  });
}

void system::Attack::run() {
  if (!resource<Controls>().attack) return;
  each([&](kiln::Entity wielder, Hero& hero) {
    destroy(hero.sword);
    hero.sword = create(prefab::Sword{.wielder = wielder, .towards = hero.facing}).value_or({});
  });
}

void system::Pose::run() {
  each([&](kiln::Entity feet, const Hero& hero) {
    int frame = (hero.stride + ticks_per_step - 1) / ticks_per_step % walk_frames;
    if (const Arc* arc = get<Arc>(hero.sword)) {
      frame = arc->age < wind_up_ticks ? wind_up_frame : strike_frame;
    }
    const auto pose = [&](kiln::Entity part, float lift) {
      get<Sprite>(part)->with_column(frame).with_row(static_cast<int>(hero.facing)).with_lift(lift);
    };
    const float dip = frame % 2 == 1 ? 1 : 0;  // The weight comes down on each step and strike.
    pose(feet, 0);
    pose(hero.body, 2 - dip);
    pose(hero.head, 8 - dip);
  });
}

}  // namespace emberkeep
