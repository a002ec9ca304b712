#include <arena/system/Listen.hpp>

#include <cmath>
#include <utility>

#include "common.hpp"

namespace arena {
namespace {

Pad pad_of(const Controls& controls) {
  const Vec2 move = controls.move;
  return {.run = std::abs(move.x) > 0.3f ? std::copysign(1.0f, move.x) : 0,
          .jump = controls.jump.held,
          .drop = move.y > 0.65f,
          .fire = controls.fire.held,
          .aim = controls.aim};
}

/// The mouse aims from when it moves, until the stick takes over or it rests with no firing.
void follow_mouse(Seat& seat, Vec2 pointer) {
  const bool has_mouse = pointer != Vec2{};
  if (has_mouse && std::exchange(seat.pointer, pointer) != pointer) seat.pointing = 5 * second;
  if (!seat.pad.fire) count_down(seat.pointing);
  if (seat.pad.aim != Vec2{}) seat.pointing = 0;
}

}  // namespace

void system::Listen::run() {
  auto& seats = resource<Match>().seats;
  for (std::uint32_t index = 0; index < 2; ++index) {
    Seat& seat = seats[index];
    seat.pad = pad_of(input<Controls>(index));
    follow_mouse(seat, input<Controls>(index).pointer);
    const Position* hero = get<Position>(seat.hero);
    if (hero != nullptr && seat.pointing > 0) seat.pad.aim = seat.pointer - hero->at;
  }
  if (seats[1].joined) return;

  // A lone player has the arrows too.
  Pad& first = seats[0].pad;
  const Pad& other = seats[1].pad;
  if (first.run == 0) first.run = other.run;
  first.jump = first.jump || other.jump;
  first.drop = first.drop || other.drop;
}

}  // namespace arena
