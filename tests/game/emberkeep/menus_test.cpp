#include <kiln/save.hpp>

#include "sitting.hpp"

#include <utility>
#include <vector>

using namespace emberkeep;
using namespace emberkeep::testing;

namespace {

struct Tinkering : Sitting {
  void change_option(Choice option, int push) override { changes.emplace_back(option, push); }

  std::vector<std::pair<Choice, int>> changes;
};

}  // namespace

TEST_CASE_METHOD(Sitting, "New game asks before it replaces a save, and offers to keep it first") {
  begin();
  leave_for("meadow");
  Sitting later;
  later.start_with(file());
  later.pick(Choice::new_game);
  REQUIRE(later.screen() == Screen::confirm);

  later.step(GENERATE(Controls{.attack = tap}, Controls{.pause = tap}));
  CHECK(later.screen() == Screen::title);
  CHECK(later.file() == file());
  later.pick(Choice::carry_on);
  CHECK(later.room() == "meadow");
}

TEST_CASE_METHOD(Sitting, "a spectator who joins late follows the host back to the title") {
  kiln::detail::state_of(host()).connection.emplace();
  begin();
  leave_for("meadow");
  step({.pause = tap});
  point_at(Choice::to_title);

  Sitting spectator;
  REQUIRE(spectator.start());
  Bytes sent;
  REQUIRE(kiln::save(world, sent));
  REQUIRE(kiln::load(spectator.world, sent));
  step({.attack = tap});
  spectator.bare_step({.attack = tap});
  CHECK(screen() == Screen::title);
  CHECK(spectator.world.hash() == world.hash());
}

TEST_CASE_METHOD(Sitting, "the map stops the world, and goes back to where it was opened") {
  begin();
  const Vec2 before = place();
  step({.map = tap});
  step(walking({1, 0}), 20);
  CHECK(screen() == Screen::map);
  CHECK(place() == before);
  step(GENERATE(Controls{.map = tap}, Controls{.pause = tap}, Controls{.attack = tap}));
  CHECK(screen() == Screen::playing);

  step({.pause = tap});
  pick(Choice::map);
  step({.pause = tap});
  CHECK(screen() == Screen::paused);
  CHECK(chosen() == Choice::map);
}

TEST_CASE_METHOD(Tinkering, "the options open from the title and from a pause") {
  const Screen from = GENERATE(Screen::title, Screen::paused);
  REQUIRE(start());
  if (from == Screen::paused) {
    pick(Choice::new_game);
    step({.pause = tap});
  }
  pick(Choice::options);
  step(walking({1, 0}));  // A push to the side rebinds nothing.
  step();
  pick(Choice::bind_attack);
  point_at(Choice::volume);
  step(walking({-1, 0}), 10);
  step();
  pick(Choice::full_screen);
  pick(Choice::back);
  CHECK(screen() == from);
  CHECK(changes == decltype(changes){
                       {Choice::bind_attack, 0}, {Choice::volume, -1}, {Choice::full_screen, 0}});
}
