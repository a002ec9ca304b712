#include <emberkeep/system/Animate.hpp>
#include <emberkeep/system/Expire.hpp>
#include <emberkeep/system/Pose.hpp>

namespace emberkeep {
namespace {

// Columns of a figure's sprites, whose rows are the directions.
constexpr int walk_frames = 4;
constexpr int wind_up_frame = 4;
constexpr int strike_frame = 5;
constexpr int first_push_frame = 6;
constexpr int reel_frame = 8;
constexpr int rejoice_frame = 9;

constexpr int ticks_per_step = 7;

int frame_of(const Figure& figure) {
  if (figure.rebound > 0) return wind_up_frame;
  if (figure.swing > 0) return figure.swing <= figure.wind_up + 4 ? wind_up_frame : strike_frame;
  const int steps = (figure.stride + ticks_per_step - 1) / ticks_per_step;
  switch (figure.stance) {
    case Stance::walking: return steps % walk_frames;
    case Stance::pushing: return first_push_frame + steps / 2 % 2;
    case Stance::rejoicing: return rejoice_frame;
    default: return reel_frame;
  }
}

}  // namespace

void system::Pose::run() {
  each([&](kiln::Entity feet, const Figure& figure) {
    const int frame = frame_of(figure);
    const auto pose = [&](kiln::Entity part, Direction direction, float lift) {
      if (Sprite* sprite = get<Sprite>(part)) {
        sprite->column = frame;
        sprite->row = static_cast<int>(direction);
        sprite->lift = lift;
      }
    };
    const float dip = frame % 2 == 1 ? 1 : 0;  // The weight comes down on each step and strike.
    pose(feet, figure.facing, figure.height);
    pose(figure.body, figure.facing, figure.height + 2 - dip);
    pose(figure.head, figure.gaze, figure.height + 8 - dip);
  });
}

void system::Animate::run() {
  each([](Sprite& sprite) { ++sprite.age; });
}

void system::Expire::run() {
  each([&](kiln::Entity entity, Lifetime& lifetime) {
    --lifetime.ticks_left;
    if (lifetime.ticks_left < 0) destroy(entity);
  });
}

}  // namespace emberkeep
