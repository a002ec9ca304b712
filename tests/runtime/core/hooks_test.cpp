// Hooks that depend on their order, that change the world, and that throw.
#include <kiln/save.hpp>
#include <kiln/testing/catch.hpp>

#include <algorithm>
#include <random>

#include "keep.hpp"

using namespace keep;
using kiln::Entity;

namespace {

Entity with_lamp(World& world, int watts) {
  const Entity entity = *world.create();
  world.add(entity, Lamp{.watts = watts}).value();
  return entity;
}

Entity with_voice(World& world, int song) {
  const Entity entity = *world.create();
  world.add(entity, Voice{.song = song}).value();
  return entity;
}

/// Each destroys the next from its on_removed.
Entities chain_of_lamps(World& world, std::size_t count) {
  Entities lamps;
  for (std::size_t index = 0; index < count; ++index) lamps.push_back(with_lamp(world, 1));
  for (std::size_t index = 0; index < count; ++index) {
    world.add(lamps[index], Brain{.sword = lamps[(index + 1) % count]});
  }
  Stagehand::current->in_hook = [&world](const World& /*seen*/, Entity dying) {
    world.destroy(world.get<Brain>(dying)->sword);
  };
  Stagehand::current->take_log();
  return lamps;
}

}  // namespace

TEST_CASE("on restore and load, parents' hooks run first, and the rest keep their order") {
  Stagehand hand;
  World world;
  const Entity grandchild = with_lamp(world, 1);
  const Entity child = with_lamp(world, 2);
  with_lamp(world, 3);
  const Entity parent = with_voice(world, 4);
  with_lamp(world, 5);
  REQUIRE(world.link<kiln::Children>(parent, child));
  REQUIRE(world.link<kiln::Children>(child, grandchild));

  const Snapshot snapshot{world};
  std::vector<std::byte> bytes;
  REQUIRE(kiln::save(world, bytes));
  world.clear();
  hand.take_log();
  REQUIRE((GENERATE(true, false) ? world.restore(snapshot) : kiln::load(world, bytes)));
  CHECK(hand.take_log() == "+Lamp3 +Lamp5 +Voice4 +Lamp2 +Lamp1");
}

TEST_CASE("entities that destroy each other from on_removed all die, with one hook each") {
  const std::size_t count = GENERATE(1U, 2U, 50'000U);
  Stagehand hand;
  World world{{.entities = 50'000}};
  world.destroy(chain_of_lamps(world, count).front());
  CHECK(world.size() == 0);
  CHECK(outcome(world.validate()) == "ok");
  CHECK(static_cast<std::size_t>(std::ranges::count(hand.take_log(), '-')) == count);
  make_rocks(world, 50'000);
  CHECK(world.size() == 50'000);
}

TEST_CASE("what a hook destroys is gone at once") {
  Stagehand hand;
  World world;
  const Entity knight = *world.create(prefab::Knight{});
  const Entity lamp = with_lamp(world, 7);
  hand.take_log();
  hand.in_hook = [&](const World& /*seen*/, Entity dying) {
    if (dying != lamp) return;
    world.destroy(knight);
    CHECK_FALSE(world.alive(knight));
  };
  world.destroy(lamp);
  CHECK(hand.take_log() == "-Lamp7 -Lamp40 -Voice1");
}

TEST_CASE("an on_added that destroys its own entity still gets its on_removed") {
  Stagehand hand;
  World world;
  hand.in_hook = [&](const World& /*seen*/, Entity entity) { world.destroy(entity); };
  kiln::Transaction tx{world};
  const Entity knight = tx.create(prefab::Knight{});
  REQUIRE(tx.commit());
  CHECK_FALSE(world.alive(knight));
  CHECK(hand.take_log() == "+Lamp40 -Lamp40");
  CHECK(state_of(world) == state_of(World{}));
}

TEST_CASE("a hook cannot add a hooked component that would miss its on_removed") {
  Stagehand hand;
  World world;
  const Entity other = *world.create();
  std::string refusal;
  const Entity first = with_lamp(world, 1);
  with_lamp(world, 2);
  hand.in_hook = [&](const World& /*seen*/, Entity dying) {
    refusal = outcome(world.add(dying == first ? dying : other, Voice{}));
  };
  world.destroy(first);
  CHECK(refusal == "cannot add Voice, which has hooks, while the entity is destroyed");
  world.clear();
  CHECK(refusal == "cannot add Voice, which has hooks, while the world is emptied");
}

TEST_CASE("no mix of changes from hooks corrupts the world or unpairs a hook") {
  std::mt19937 random{GENERATE(range(0U, 40U))};
  Stagehand hand;
  World world{{.entities = 24, .Inventory = 6, .Voice = 8}};
  Entities known(12);
  int budget = 0;
  const auto change = [&](Entity near) {
    const auto pick = [&] { return random() % 3 == 0 ? near : known[random() % known.size()]; };
    const auto keep_made = [&](const kiln::Result<Entity>& made) {
      if (made) known[random() % known.size()] = *made;
    };
    const Entity one = pick();
    const Entity other = pick();
    switch (random() % 14) {
      case 0:
      case 1: keep_made(world.create(prefab::Knight{})); break;
      case 2: keep_made(world.create(prefab::Knight{.song = -1})); break;
      case 3: keep_made(world.create()); break;
      case 4: world.destroy(one); break;
      case 5: static_cast<void>(world.add(one, Lamp{})); break;
      case 6: static_cast<void>(world.add(one, Voice{})); break;
      case 7: world.remove<Lamp>(one); break;
      case 8: world.remove<Voice>(one); break;
      case 9: static_cast<void>(world.link<kiln::Children>(one, other)); break;
      case 10: static_cast<void>(world.link<list::Cargo>(one, other)); break;
      case 11: world.unlink<kiln::Children>(one); break;
      case 12: kiln::Transaction{world}.create(prefab::Knight{}); break;
      default:
        if (random() % 8 == 0) world.clear();
    }
  };
  hand.in_hook = [&](const World& /*seen*/, Entity entity) {
    while (budget-- > 0 && random() % 3 != 0) change(entity);
  };

  Snapshot snapshot{world};
  std::ptrdiff_t open = 0;
  for (int step = 0; step < 400; ++step) {
    budget = 8;
    if (step % 50 == 20) snapshot.capture(world);
    step % 50 == 49 ? static_cast<void>(world.restore(snapshot)) : change({});
    const std::string log = hand.take_log();
    open += std::ranges::count(log, '+') - std::ranges::count(log, '-');
    CAPTURE(step, log);
    REQUIRE(outcome(world.validate()) == "ok");
    REQUIRE(static_cast<std::size_t>(open) == world.count<Lamp>() + world.count<Voice>());
  }
  hand.in_hook = nullptr;
}

TEST_CASE("a hook that throws fails its transaction, even if the exception is caught") {
  World world;
  const auto empty = state_of(world);
  kiln::Transaction tx{world};
  const Entity entity = tx.create();
  if (GENERATE(true, false)) {
    CHECK_THROWS(tx.create(prefab::Knight{.song = Stagehand::explosive}));
  } else {
    CHECK_THROWS(tx.add(entity, Lamp{.watts = Stagehand::explosive}));
  }
  CHECK(tx.failed());
  CHECK(outcome(tx.commit()) == "a step of the transaction threw an exception");
  CHECK(state_of(world) == empty);
}

TEST_CASE("a long chain of parents can be linked end to end, but not into a ring") {
  World world{{.entities = 200'000}};
  const Entity top = *world.create();
  Entity last = top;
  for (int count = 1; count < 100'000; ++count) {
    const Entity next = *world.create();
    world.link<kiln::Children>(next, *world.create()).value();
    world.link<kiln::Children>(last, next).value();
    last = next;
  }
  CHECK(outcome(world.link<kiln::Children>(last, top)) ==
        "cannot link in Children: that would make a cycle");
  world.destroy(top);
  CHECK(world.size() == 0);
}
