#include "game.hpp"

#include <arena/art.hpp>

#include <cmath>
#include <iostream>

#include "rules/stage.hpp"

namespace arena {
namespace {

using kiln::sdl::Button, kiln::sdl::Input;

Pad pad_of(const Input& input) {
  const Vec2 move = input.move();
  return {.run = std::abs(move.x) > 0.3f ? std::copysign(1.0f, move.x) : 0,
          .jump = input.held(Button::up) || input.held(Button::alternate),
          .drop = move.y > 0.65f,
          .fire = input.held(Button::action)};
}

}  // namespace

kiln::sdl::Settings settings() {
  return {.title = "Arena",
          .width = static_cast<int>(screen.x),
          .height = static_cast<int>(screen.y),
          .ticks_per_second = second,
          .art = art,
          .help =
              "Outlast the machine's waves. A and D run, W jumps, S drops and Space fires.\n"
              "A second player joins and fires with the full stop, and has the arrows.",
          .players = 2};
}

kiln::Result<void> Game::start() {
  if (!atlas_) return atlas_.error();
  world.resource<Dice>().state += static_cast<std::uint32_t>(host().seed());
  return find_spots(world, stage()).and_then([&] { return begin_match(world, *atlas_); });
}

void Game::frame() {
  if (!atlas_->refresh(watcher_, world)) return;
  host().disturb("the stage was reloaded");
  if (const auto found = find_spots(world, stage()); !found) {
    std::cerr << "warning: " << found.error() << "; keeping the old spots\n";
  }
}

void Game::tick(const Input& input) {
  auto& match = world.resource<Match>();
  const bool again = input.pressed(Button::start) || input.player(1).pressed(Button::start);
  if (match.over && again) begin_match(world, *atlas_).value();  // the stage fitted before
  Pad& first = match.seats[0].pad;
  Pad& other = match.seats[1].pad;
  first = pad_of(input);
  other = pad_of(input.player(1));
  if (!match.seats[1].joined) {  // a lone player has the arrows too
    if (first.run == 0) first.run = other.run;
    first.jump = first.jump || other.jump;
    first.drop = first.drop || other.drop;
  }
  world.run<schedule::Tick>(host().executor());
}

void Game::report(kiln::sdl::Report& report) const {
  const auto& match = world.resource<Match>();
  report.add("wave", world.resource<Waves>().number);
  report.add("players", match.seats[1].joined ? 2 : 1);
  report.add("score", match.seats[0].score + match.seats[1].score);
  report.add("refusals", match.refusals);
}

}  // namespace arena
