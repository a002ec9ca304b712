#include "game.hpp"

#include <arena/assets.hpp>

#include <iostream>

#include "rules/stage.hpp"

namespace arena {

kiln::sdl::Settings settings() {
  return {.title = "Arena",
          .width = static_cast<int>(screen.x),
          .height = static_cast<int>(screen.y),
          .ticks_per_second = second,
          .help =
              "Outlast the machine's waves.\n"
              "A and D run, W jumps and S drops.\n"
              "Aim with the mouse, and click to fire.\n"
              "Player 2 has the arrows and the full stop.",
          .assets = assets,
          .fractional_scale = true,
          .pause_when_minimized = true,
          .fresh_seed = true,
          .menus = true};
}

kiln::Result<void> Game::start() {
  if (!atlas_) return atlas_.error();
  world.resource<Dice>().random = kiln::Random{host().seed()};
  return find_spots(world, stage()).and_then([&] { return begin_match(world, *atlas_); });
}

void Game::frame() {
  if (host().online() || !atlas_->refresh(watcher_, world)) return;
  host().disturb("the stage or a table was reloaded");
  if (const auto found = find_spots(world, stage()); !found) {
    std::cerr << "warning: " << found.error() << "; keeping the old spots\n";
  }
}

void Game::step() {
  const bool again =
      world.input<Controls>(0).again.pressed || world.input<Controls>(1).again.pressed;
  // If the stage cannot be made, the match stays over and the players can ask again.
  if (world.resource<Match>().over && again && !begin_match(world, *atlas_)) return;
  world.run<schedule::Tick>(host().executor());
}

void Game::report(kiln::sdl::Report& report) const {
  const auto& match = world.resource<Match>();
  report.add("outcome", match.over ? "over" : "playing");
  report.add("wave", world.resource<Waves>().number);
  report.add("players", match.seats[1].joined ? 2 : 1);
  report.add("score", match.seats[0].score + match.seats[1].score);
  report.add("refusals", match.refusals);
}

}  // namespace arena
