#include <kiln/testing/catch.hpp>
#include <kiln/testing/sweep.hpp>

#include "bot.hpp"

namespace {

/// Two bots play for a while, lose, and start again.
struct Rematch : arena::Game {
  static constexpr std::uint64_t defeat = std::uint64_t{20} * arena::second;

  void play(std::uint64_t tick) {
    for (std::uint32_t seat = 0; seat < 2; ++seat) {
      world.input<arena::Controls>(seat) = bot_input(world, seat);
      world.input<arena::Controls>(seat).again.pressed = tick > defeat + 10;
    }
    if (tick == defeat)
      world.each<kiln::With<arena::Hero>>([](arena::Health& health) { health.hp = 0; });
    step();
    now_ = tick;
  }

  [[nodiscard]] kiln::Result<void> check() const {
    const bool over = world.resource<arena::Match>().over;
    if (over && (now_ < arena::second || now_ > defeat + 20)) return kiln::Error{"nobody can play"};
    if (now_ == 10 && world.count<arena::Hero>() != 2) return kiln::Error{"a player has no hero"};
    if (!over && world.count<rooms::Room>() != 1) return kiln::Error{"there is no stage"};
    return {};
  }

 private:
  std::uint64_t now_ = 0;
};

}  // namespace

TEST_CASE("a match and a rematch survive the failure of every place that creates or emits") {
  Rematch game;
  REQUIRE(game.start());
  const kiln::testing::Report report =
      kiln::testing::sweep_run("Arena", game.world, [&](std::uint64_t tick) { game.play(tick); },
                               {.ticks = Rematch::defeat + arena::second,
                                .check = [&] { return game.check(); },
                                .samples = 2});
  CHECK(report);
  CHECK(report.steps >= 15);
}
