#include <kiln/testing/catch.hpp>

#include "hunt.hpp"
#include "said.hpp"

TEST_CASE("the determinism check runs each tick again, and does not change a sound game") {
  hunt::Game plain;
  hunt::Game checked;
  int repeats = 0;
  checked.extra = [&] { repeats += checked.timeline.repeating() ? 1 : 0; };
  checked.timeline.check_determinism(4);
  plain.play(30);
  checked.play(30);
  CHECK(checked.hashes == plain.hashes);
  CHECK(checked.world.input<hunt::Controls>() == plain.world.input<hunt::Controls>());
  CHECK(repeats == 1 + 2 + 3 + 27 * 4);

  checked.timeline.check_determinism(0);
  checked.play(5);
  CHECK(repeats == 1 + 2 + 3 + 27 * 4);
}

TEST_CASE("the determinism check names the entity and the field that a static changed") {
  hunt::Game game;
  game.timeline.check_determinism(8);
  game.timeline.tick().value();
  for (int i = 0; i < 2; ++i) game.world.create(hunt::prefab::Beast{}).value();
  std::uint64_t first_result = 0;
  game.extra = [&] {
    game.world.run<hunt::system::Cheat>();
    if (!game.timeline.repeating()) first_result = game.world.hash();
  };
  const std::string message = hunt::said(game.timeline.tick());
  CHECK(message.starts_with("tick 2 gave another result when it was run again: #0.0 Health.hp: "));
  CHECK(message.ends_with(" (and 1 more)"));
  CHECK(game.world.hash() == first_result);
}

TEST_CASE("the determinism check finds state that leaks only from one tick to a later one") {
  hunt::Game game;
  std::uint32_t cached = 0;
  game.extra = [&] {
    auto& score = game.world.resource<hunt::Score>();
    if (++score.letters % 5 == 0) cached = score.letters;
    score.shots = cached;
  };
  game.timeline.check_determinism(3);
  for (int tick = 0; tick < 4; ++tick) game.timeline.tick().value();
  CHECK(hunt::said(game.timeline.tick()) ==
        "tick 3 gave another result when it was run again: Score.shots: 0, 5");
}

TEST_CASE("the determinism check starts afresh after edits, rewinds and a new world") {
  hunt::Game game;
  game.timeline.keep_history();
  game.timeline.check_determinism(4);
  game.play(10);
  game.world.clear();
  game.play(10);
  game.timeline.rewind_to(14).value();
  game.style = 1;
  game.play(10);
  game.world = hunt::World{{.entities = 64}};
  game.steer();
  CHECK(hunt::said(game.timeline.tick()) == "ok");
}
