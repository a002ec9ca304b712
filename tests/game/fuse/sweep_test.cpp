#include <fuse/world.hpp>
#include <kiln/testing/catch.hpp>
#include <kiln/testing/sweep.hpp>

TEST_CASE("a round survives the failure of every place that creates") {
  fuse::World world;
  const auto play = [&](std::uint64_t tick) {
    const kiln::ButtonState detonate{.pressed = tick % 250 == 249};
    world.input<fuse::Controls>() = {.detonate = detonate, .restart = {.pressed = true}};
    world.run<fuse::schedule::Tick>();
  };
  const auto check = [&]() -> kiln::Result<void> {
    const auto& round = world.resource<fuse::Round>();
    if (round.lives < 0 || world.count<fuse::Bomb>() > 1)
      return kiln::Error{"there is a bomb too many"};
    if (world.count<fuse::Position>() != world.size()) return kiln::Error{"something is nowhere"};
    if (round.score < 10 * round.chain) return kiln::Error{"a block has gone off unscored"};
    return {};
  };
  const auto report =
      kiln::testing::sweep_run("Fuse", world, play, {.ticks = 3000, .check = check});
  CHECK(report);
  CHECK(report.steps >= 6);  // a block, a keg, a bomb and its pool, and both causes of a blast
}
