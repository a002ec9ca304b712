#include "stage.hpp"

namespace arena {

// clang-format off
constexpr std::string_view plan[] = {
    "################################",
    "#..............................#",
    "#..............................#",
    "#..............................#",
    "#..............................#",
    "######....................######",
    "#..............................#",
    "#..............................#",
    "#.........^^^......^^^.........#",
    "#..............................#",
    "#..............................#",
    "#^^^^^....................^^^^^#",
    "#..............................#",
    "#..............................#",
    "#...^^^^^^....^^^^....^^^^^^...#",
    "#..............................#",
    "#..............................#",
    "################################"};
// clang-format on

kiln::Result<void> begin_match(World& world) {
  auto tiles = collide::tiles_from_text(plan, {12, 12});
  if (!tiles) return tiles.error();
  constexpr std::uint8_t ledge = collide::mask(Side::top);
  constexpr std::uint8_t open_to_air = ledge | collide::mask(Level::air) << 4;
  std::ranges::replace(tiles->cells, ledge, open_to_air);

  auto& match = world.resource<Match>();
  match = {.seats = {Seat{.joined = true}, Seat{.joined = match.seats[1].joined}},
           .best = std::max(match.best, match.seats[0].score + match.seats[1].score)};
  world.resource<Waves>() = {};
  world.clear();
  return world.create(prefab::Stage{}).and_then([&](Entity stage) {
    return world.add(stage, *tiles);
  });
}

void system::Fall::run() {
  each<kiln::With<Heavy>>([](Mover& mover) {
    if (collide::has(mover.blocked, Side::top, Side::bottom)) mover.velocity.y = 0;
    mover.velocity.y = approach(mover.velocity.y, per_second(300), per_second(per_second(900)));
  });
}

void system::Drive::run() {
  each([](const Position& position, Shuttle& shuttle, Mover& mover) {
    shuttle.age = (shuttle.age + 1) % shuttle.period;
    const int from_start = std::min(shuttle.age, shuttle.period - shuttle.age);
    const float phase = static_cast<float>(from_start) / static_cast<float>(shuttle.period);
    const float part = std::clamp(phase * 3 - 0.25f, 0.0f, 1.0f);
    const float eased = part * part * (3 - 2 * part);
    mover.velocity = shuttle.from + (shuttle.to - shuttle.from) * eased - position.at;
  });
}

void system::Animate::run() {
  each([](Sprite& sprite) { ++sprite.frame; });
  each([](Health& health) { count_down(health.flash); });
  each([](Sprite& sprite, const Hero& hero, const Mover& mover) {
    sprite.row = hero.seat * 2 + (hero.facing < 0 ? 1 : 0);
    sprite.frame %= 4 * sprite.frame_ticks;
    if (mover.velocity.x == 0) sprite.frame = 0;
    if (hero.footing == 0) sprite.frame = 4 * sprite.frame_ticks;
  });
  each([](Sprite& sprite, const Foe& foe, const Health& health, const Mover& mover,
          const collide::Member* member) {
    // A foe lights up when it leads, and when it stops to strike.
    const bool is_lit = member != nullptr ? member->rank == 0 : mover.velocity.x == 0;
    sprite.row = (health.flash > 0 ? 4 : is_lit ? 2 : 0) + (foe.facing < 0 ? 1 : 0);
  });
}

}  // namespace arena
