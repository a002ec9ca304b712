#include "stage.hpp"

namespace arena {

kiln::Result<void> find_spots(World& world, const kiln::rooms::Room& stage) {
  Spots spots;
  const std::pair<std::string_view, Vec2*> wanted[] = {{"machine", &spots.machine},
                                                       {"player 1", &spots.starts.front()},
                                                       {"player 2", &spots.starts.back()},
                                                       {"west vault", &spots.vaults.front()},
                                                       {"east vault", &spots.vaults.back()}};
  for (const auto& [name, place] : wanted) {
    const auto spot = stage.spot(name);
    if (!spot) return kiln::Error{stage.path, " has no object named \"", name, "\""};
    *place = spot->centre();
  }
  world.resource<Spots>() = spots;
  return {};
}

kiln::Result<void> begin_match(World& world, rooms::Atlas& atlas) {
  world.clear();
  if (const auto stage = atlas.spawn(world, "stage"); !stage) return stage.error();
  auto& match = world.resource<Match>();
  match = {.seats = {Seat{.joined = true, .pointer = match.seats[0].pointer},
                     Seat{.joined = match.seats[1].joined}},
           .best = std::max(match.best, match.seats[0].score + match.seats[1].score)};
  world.resource<Waves>() = {};
  return {};
}

void system::Fall::run() {
  each<kiln::With<Heavy>>([](Mover& mover) {
    if (collide::has(mover.blocked, Side::top, Side::bottom)) mover.velocity.y = 0;
    mover.velocity.y = approach(mover.velocity.y, per_second(300), per_second(per_second(900)));
  });
}

void system::Drive::run() {
  each([](const Position& position, Shuttle& shuttle, Mover& mover) {
    if (shuttle.period < 1) return;  // a map may say so, for one that stands still
    shuttle.age = shuttle.age % shuttle.period + 1;
    const int from_start = std::min(shuttle.age, shuttle.period - shuttle.age);
    const float phase = static_cast<float>(from_start) / static_cast<float>(shuttle.period);
    const float part = std::clamp(phase * 3 - 0.25f, 0.0f, 1.0f);
    const float eased = part * part * (3 - 2 * part);
    mover.velocity = shuttle.from + shuttle.travel * eased - position.at;
  });
}

void system::Animate::run() {
  each([](Sprite& sprite) { ++sprite.age; });
  each([](Health& health) { count_down(health.flash); });
  each([](Sprite& sprite, const Hero& hero, const Mover& mover) {
    sprite.variant = hero.seat;
    sprite.name = "stand";
    if (mover.velocity.x != 0) sprite.name = "run";
    if (hero.footing == 0) sprite.name = "jump";
  });
  each<kiln::With<Foe>>([](Sprite& sprite, const Mover& mover, const collide::Member* member) {
    // A foe lights up when it leads, and when it stops to strike.
    const bool is_lit = member != nullptr ? member->rank == 0 : mover.velocity.x == 0;
    sprite.variant = is_lit ? 1 : 0;
  });
}

}  // namespace arena
