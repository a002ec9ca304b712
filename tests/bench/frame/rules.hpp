// What each of the seven systems does to one entity, written once for all contenders.
#pragma once

#include <seven/type/Damage.hpp>
#include <seven/type/Health.hpp>
#include <seven/type/Position.hpp>
#include <seven/type/Record.hpp>
#include <seven/type/Role.hpp>
#include <seven/type/Screen.hpp>
#include <seven/type/Sprite.hpp>
#include <seven/type/Velocity.hpp>

#include <cstddef>
#include <cstdint>

namespace seven {

inline constexpr int screen_width = 160;
inline constexpr int screen_height = 120;

inline auto move(float step) {
  return [step](Position& position, const Velocity& velocity) {
    position.x += velocity.x * step;
    position.y += velocity.y * step;
  };
}

inline auto age(float step) {
  return [step](Record& record) {
    record.ticks = (record.ticks + 1) % 1'000'000;
    record.age += step;
    record.odd = !record.odd;
    record.roll = record.dice.next();
  };
}

inline constexpr auto steer = [](const Position& position, Velocity& velocity, Record& record) {
  if (record.ticks % 10 != 0) return;
  const auto wide = static_cast<float>(static_cast<int>(record.dice.next() % 17) - 8);
  const auto narrow = static_cast<float>(static_cast<int>(record.dice.next() % 5) - 2);
  velocity = position.x > position.y ? Velocity{wide, narrow} : Velocity{narrow, wide};
};

inline constexpr auto revive = [](Health& health) {
  if (health.hp > 0) {
    health.life = Life::alive;
  } else if (health.life == Life::dead) {
    health.hp = health.most;
    health.life = Life::spawning;
  } else {
    health.hp = 0;
    health.life = Life::dead;
  }
};

inline constexpr auto hurt = [](Health& health, const Damage& damage) {
  const std::int32_t loss = damage.attack - damage.defence;
  if (health.hp > 0 && loss > 0) health.hp = health.hp > loss ? health.hp - loss : 0;
};

inline constexpr auto dress = [](Sprite& sprite, const Role& role, const Health& health) {
  switch (health.life) {
    case Life::spawning: sprite.glyph = '_'; break;
    case Life::dead: sprite.glyph = '+'; break;
    case Life::alive:
      sprite.glyph = role.side == Side::hero ? '@' : role.side == Side::monster ? 'm' : 'b';
      break;
  }
};

/// Glyphs on one cell add up, so that the picture does not depend on the order of the entities.
inline auto plot(Screen& screen) {
  return [cells = screen.cells.data()](const Position& position, const Sprite& sprite) {
    const auto x = static_cast<int>(position.x);
    const auto y = static_cast<int>(position.y);
    if (x < 0 || x >= screen_width || y < 0 || y >= screen_height) return;
    cells[y * screen_width + x] += sprite.glyph;
  };
}

/// How the entity of a given number starts.
struct Start {
  explicit Start(std::size_t number) : fights{number % 2 == 1} {
    kiln::Random dice{number};
    position.x = static_cast<float>(dice.below(screen_width + 40) - 20);
    position.y = static_cast<float>(dice.below(screen_height + 40) - 20);
    role.side = static_cast<Side>(dice.below(3));
    health.hp = health.most = dice.between(4, 15);
    damage.attack = dice.between(0, 9);
    damage.defence = dice.between(2, 8);
    record.dice = dice;
  }

  bool fights;
  Position position;
  Record record;
  Role role;
  Health health;
  Damage damage;
};

}  // namespace seven
