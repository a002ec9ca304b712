#pragma once

#include <cmath>

#include "game.hpp"
#include "rules/common.hpp"

namespace arena {

/// A middling player: it keeps some way off the nearest foe, aims at it and holds fire.
inline Controls bot_input(const World& world, std::size_t seat) {
  Controls input{.fire = {.held = true}};
  const Entity self = world.resource<Match>().seats[seat].hero;
  if (!world.alive(self)) return input;
  const Hero& hero = *world.get<Hero>(self);
  const Vec2 at = world.get<Position>(self)->at;

  Vec2 goal{middle - at.x, 0};
  float least = INFINITY;
  float distance = 60;
  bool is_threatened = false;
  world.each([&](const Position& position, const collide::Body& body, const Mover& mover) {
    const Vec2 offset = position.at - at;
    const bool is_foe = collide::has(body.advertises, Kind::foe);
    const Vec2 soon = offset + mover.velocity * 50;
    is_threatened |= (is_foe || collide::has(body.advertises, Kind::harm)) &&
                     std::abs(soon.x) < 16 && std::abs(soon.y) < 10;
    const float cost = std::abs(offset.x) + 3 * std::abs(offset.y);
    const bool is_gift = collide::has(body.advertises, Kind::gift) && position.at.y > 70;
    if (cost >= least || !(is_foe || is_gift)) return;
    least = cost;
    goal = offset;
    distance = is_foe ? 60 + 70 * static_cast<float>(seat) : 0;  // or the two would stand as one
  });

  const bool is_level = std::abs(goal.y) < 10;
  const bool backs_off = std::abs(goal.x) < distance * 0.7f && !is_level && hero.reload > 8 &&
                         std::abs(at.x - middle) < 165;
  if (backs_off || std::abs(goal.x) > distance || goal.x * hero.facing < 0) {
    input.move.x = (goal.x < 0) != backs_off ? -1 : 1;
  }
  const bool is_rising = world.get<Mover>(self)->velocity.y < 0;
  const bool is_under_sparks = std::abs(at.x - middle) < 60 && at.y > 140 && at.y < 170;
  const bool wants_height = is_threatened || (goal.y < -24 && distance == 0);
  input.jump.held = hero.held_jump ? is_rising : wants_height && !is_under_sparks;
  if (goal.y > 24 && std::abs(goal.x) >= distance / 2) input.move.y = 1;
  if (distance > 0 && least < INFINITY) input.aim = goal / 400;
  return input;
}

/// The game, with bots at the controls.
class BotGame final : public Game {
 public:
  explicit BotGame(std::uint32_t players) : players_{players} {}

 private:
  void step() override {
    for (std::uint32_t seat = 0; seat < players_; ++seat)
      world.input<Controls>(seat) = bot_input(world, seat);
    Game::step();
  }

  std::uint32_t players_;
};

}  // namespace arena
