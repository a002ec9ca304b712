#pragma once

#include <cmath>

#include "game.hpp"
#include "rules/common.hpp"

namespace arena {

/// A middling player: it keeps some way off the nearest foe, faces it and holds fire.
inline kiln::sdl::Input bot_input(const World& world, std::size_t seat) {
  using kiln::sdl::Button;
  kiln::sdl::Input input;
  input.hold(Button::action);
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
    distance = is_foe ? 60 : 0;
  });

  const bool is_level = std::abs(goal.y) < 10;
  const bool backs_off = std::abs(goal.x) < distance * 0.7f && !is_level && hero.reload > 8 &&
                         std::abs(at.x - middle) < 165;
  if (backs_off || std::abs(goal.x) > distance || goal.x * hero.facing < 0) {
    input.hold((goal.x < 0) != backs_off ? Button::left : Button::right);
  }
  const bool is_rising = world.get<Mover>(self)->velocity.y < 0;
  const bool is_under_sparks = std::abs(at.x - middle) < 60 && at.y > 140 && at.y < 170;
  const bool wants_height = is_threatened || (goal.y < -24 && distance == 0);
  if (hero.held_jump ? is_rising : wants_height && !is_under_sparks) input.hold(Button::up);
  if (goal.y > 24 && std::abs(goal.x) >= distance / 2) input.hold(Button::down);
  return input;
}

/// The game, with bots at the controls.
class BotGame final : public Game {
 public:
  explicit BotGame(int players) : players_{players} {}

  void tick(const kiln::sdl::Input& /*input*/) override {
    kiln::sdl::Input input = bot_input(world, 0);
    if (players_ == 2) input.set_player(1, bot_input(world, 1));
    Game::tick(input);
  }

 private:
  int players_;
};

}  // namespace arena
