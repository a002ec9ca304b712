#pragma once

#include <arena/type/Hero.hpp>
#include <arena/type/HeroStats.hpp>
#include <arena/type/Kind.hpp>
#include <arena/type/Match.hpp>
#include <kiln/collide.hpp>

#include <algorithm>

namespace arena {

using collide::Mover, collide::Position, collide::Side, collide::Touch;
using kiln::Entity, kiln::Vec2;

inline constexpr int second = 256;  // in ticks
inline constexpr int max_hp = 5;
inline constexpr int hero_flash = second * 3 / 2;  // for which it cannot be hurt again
inline constexpr int foe_flash = second / 16;
inline constexpr Vec2 screen{384, 216};
inline constexpr float middle = screen.x / 2;

constexpr float per_second(float amount) { return amount / second; }

inline float approach(float value, float goal, float step) {
  return std::clamp(goal, value - step, value + step);
}

inline void count_down(int& ticks) { ticks = std::max(ticks - 1, 0); }

/// The inspector can put any number in a `seat` field.
constexpr std::size_t seat_index(std::uint8_t seat) { return seat == 0 ? 0 : 1; }

inline int reload_ticks(const Hero& hero, const Gun& gun) {
  return second / std::max<int>(hero.rapid > 0 ? gun.rapid_rate : gun.rate, 1);
}

/// Play goes on without a thing that there is no room for, and the report says how many there were.
template <class System, class Prefab>
Entity spawn(System& system, const Prefab& prefab) {
  const kiln::Result<Entity> made = system.create(prefab);
  if (!made) ++system.template resource<Match>().refusals;
  return made.value_or(Entity{});
}

}  // namespace arena
