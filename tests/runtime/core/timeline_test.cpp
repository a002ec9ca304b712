// Hashes, compaction, snapshots and validate.
#include <kiln/random.hpp>
#include <kiln/testing/catch.hpp>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <set>

#include "schemas/keep.hpp"

using namespace keep;
using kiln::Entity;

namespace {

/// Leaves every `step`th of some rocks.
Entities scatter(World& world, std::size_t count, std::size_t step) {
  Entities kept;
  const Entities rocks = make_rocks(world, count);
  for (std::size_t index = 0; index < count; ++index) {
    index % step == step - 1 ? kept.push_back(rocks[index]) : world.destroy(rocks[index]);
  }
  return kept;
}

constexpr kiln::CompactionPolicy never{0, 0, false};

}  // namespace

TEST_CASE("a fixed scene has the same hash on every compiler and processor") {
  World world;
  Entities rocks = scatter(world, 150, 2);
  const Entity boss = *world.create(prefab::Boss{});
  world.add(boss, Padded{.small = -3, .wide = 0.1});
  for (std::size_t tick = 0; tick < 10; ++tick) {
    world.add(rocks[tick * 7], Frozen{});
    REQUIRE(world.link<list::Followers>(boss, rocks[40 - tick]));
    world.run<schedule::Frame>();
  }
  REQUIRE((world.send(boss, Order{1, rocks[3]}) && world.emit(Died{rocks[9]})));
  CHECK(world.hash() == 0x3296'4F15'5C15'345AU);
  REQUIRE(world.compact());
  CHECK(world.hash() == 0x376F'4E76'43FA'6B29U);
}

TEST_CASE("the hash ignores padding, NaN payloads, generations, transients and unused room") {
  const auto build = [](unsigned char noise) {
    World world;
    for (int life = 0; life < noise; ++life) world.destroy(*world.create());
    const Entity entity = *world.create();
    const Entity gone = *world.create();
    world.add(entity, Brain{.sword = entity, .friends = {noise == 0 ? Entity{} : gone}});
    world.destroy(gone);

    world.add(entity, Padded{});
    Padded* padded = world.get<Padded>(entity);
    if (padded == nullptr) std::abort();
    std::memset(static_cast<void*>(padded), noise, sizeof(Padded));
    padded->with_small(1).with_seen(noise != 0);
    padded->wide = std::bit_cast<double>(0x7FF8'0000'0000'0000U + noise);

    Inventory inventory;
    inventory.label.resize(8, static_cast<char>(noise));
    inventory.label.assign("a");
    REQUIRE(world.add(entity, inventory));
    return world.hash();
  };
  CHECK(build(0) == build(0x55));
}

TEST_CASE("the hash notices every kind of live value") {
  World world;
  std::set<std::uint64_t> seen{world.hash()};
  const auto is_new = [&] { return seen.insert(world.hash()).second; };
  const Entities rocks = make_rocks(world, 3);
  CHECK(is_new());
  world.add(rocks[0], Frozen{});
  CHECK(is_new());
  world.get<Position>(rocks[2])->y = 1;
  CHECK(is_new());
  CHECK((world.add(rocks[0], Inventory{}) && is_new()));
  CHECK((world.get<Inventory>(rocks[0])->stacks.push_back({}) && is_new()));
  world.get<Inventory>(rocks[0])->stacks[0].giver = rocks[1];
  CHECK(is_new());
  CHECK((world.get<Inventory>(rocks[0])->label.assign("x") && is_new()));
  for (const Entity member : {rocks[1], rocks[2], rocks[1]}) {
    CHECK((world.link<list::Followers>(rocks[0], member) && is_new()));
  }
  CHECK((world.emit(Hit{}) && is_new()));
  CHECK((world.send(rocks[0], Order{}) && is_new()));
  world.resource<Clock>().paused = true;
  CHECK(is_new());
  world.run<system::Late>();  // switched off, so only its cursor moves
  CHECK(is_new());
}

TEST_CASE("compaction rewrites every handle in the world and in each kind of holder") {
  struct Camera {
    void remap(const kiln::Remap& map) { target = map(target); }
    Entity target;
  };
  Stagehand hand;
  World world;
  Entities rocks = scatter(world, 128, 40);
  const Entity forgotten = rocks[0];
  const Entity dead = *world.create();
  Entity knight = *world.create(prefab::Knight{});
  world.destroy(dead);
  world.get<Brain>(knight)->friends = {rocks[1], dead};
  world.resource<Clock>().hero = knight;
  REQUIRE((world.emit(Died{rocks[2]}) && world.send(knight, Order{.target = rocks[0]})));
  REQUIRE(world.link<list::Cargo>(knight, rocks[2]));
  Camera camera{rocks[1]};

  REQUIRE(world.compact(std::span{rocks}, knight, camera));
  CHECK_FALSE(world.alive(forgotten));
  CHECK(world.get<Position>(rocks[0])->x == 39);
  CHECK(camera.target == rocks[1]);
  const Entity sword = *world.members<kiln::Children>(knight).begin();
  CHECK(*world.get<Brain>(knight) == Brain{sword, {rocks[1], Entity{}}});
  CHECK(world.get<Inventory>(knight)->stacks[0].giver == sword);
  CHECK(world.resource<Clock>().hero == knight);
  CHECK(world.events<Died>().begin()->who == rocks[2]);
  CHECK(world.owner<list::Cargo>(rocks[2]) == knight);
  Entities targets;
  world.receive<Order>(knight, [&](const Order& order) { targets.push_back(order.target); });
  CHECK(targets == Entities{rocks[0]});
  CHECK(hand.take_log() == "+Lamp40 +Voice1");
}

TEST_CASE("compaction packs entities and groups them by their components") {
  World world;
  Entities rocks = scatter(world, 200, 2);
  for (std::size_t index = 0; index < rocks.size(); index += 2) world.add(rocks[index], Frozen{});
  REQUIRE(world.compact(rocks));

  std::string runs;
  world.each([&](Entity rock) {
    const char mark = world.has<Frozen>(rock) ? 'F' : '-';
    if (!runs.ends_with(mark)) runs += mark;
  });
  CHECK(runs.size() == 2);
  CHECK(kiln::detail::Handle::slot(std::ranges::max(rocks)) == 99);

  const Entities packed = rocks;
  REQUIRE(world.compact(rocks));
  CHECK(rocks == packed);
}

TEST_CASE("compaction gives a jumbled world the slots that it always has") {
  World world{{.entities = 70'001}};
  kiln::Random random{5};
  Entities all;
  while (const auto entity = world.create()) all.push_back(*entity);
  for (const Entity entity : all) {
    if (random.below(2) == 0) world.add(entity, Position{random.fraction(), 0});
    if (random.below(3) == 0) world.add(entity, Health{random.below(100)});
    if (random.below(9) == 0) world.add(entity, Brain{.sword = all[random.below(all.size())]});
    if (random.below(2) == 0) world.add(entity, Frozen{});
    if (random.below(5000) == 0) world.add(entity, Bomb{});
    if (random.below(20'000) == 0) std::ignore = world.add(entity, Inventory{});
    if (random.below(4) == 0) world.destroy(entity);
  }
  REQUIRE((world.compact() && world.validate()));
  CHECK(world.hash() == 0x6448674D2A473275U);
}

TEST_CASE("a query finds the same few in a large world, before and after compaction") {
  World world{{.entities = 200'000}};
  Entities rocks = scatter(world, 200'000, GENERATE(2U, 67U, 4099U, 70'001U));
  for (int round = 0; round < 2; ++round) {
    Entities visited;
    world.each([&](Entity rock, const Position&) { visited.push_back(rock); });
    CHECK((visited == rocks));
    REQUIRE(world.compact(rocks));
  }
}

TEST_CASE("compact_if_due compacts every so many ticks, and any compaction restarts the count") {
  World world;
  const auto ticks_until_due = [&] {
    int ticks = 1;
    while (ticks < 500 && !*world.compact_if_due()) ++ticks;
    return ticks;
  };
  CHECK(ticks_until_due() == 100);
  CHECK_FALSE(*world.compact_if_due());
  REQUIRE(world.compact());
  CHECK(ticks_until_due() == 100);
}

TEST_CASE("compact_if_due compacts when the dead outnumber the living by its ratio") {
  World world;
  Entities rocks = scatter(world, 90, 3);
  CHECK_FALSE(*world.compact_if_due({}, rocks));
  world.destroy(rocks[0]);
  CHECK_FALSE(*world.compact_if_due(never, rocks));
  CHECK(*world.compact_if_due({}, rocks));
  CHECK((!rocks[0] && world.alive(rocks[1])));
  CHECK_FALSE(*world.compact_if_due({}, rocks));
}

TEST_CASE("compact_if_due compacts when fresh slots run out, unless that would free none") {
  World world;
  scatter(world, 256, 2);
  CHECK_FALSE(*world.compact_if_due(never));
  CHECK(*world.compact_if_due());
  CHECK_FALSE(*world.compact_if_due());
  make_rocks(world, 100);
  CHECK_FALSE(*world.compact_if_due());
}

TEST_CASE("compact_between_systems makes a handle that is kept in the wrong place go stale") {
  World world;
  Entity held = *world.create(prefab::Rock{});
  const Entity hidden = world.resource<Clock>().hero = held;
  world.compact_between_systems(true, held);
  world.run<schedule::Tick>();
  CHECK((!world.alive(hidden) && world.alive(held) && world.resource<Clock>().hero == held));

  const Entity later = held;
  world.compact_between_systems(false);
  world.run<schedule::Tick>();
  CHECK(world.alive(later));
}

TEST_CASE("compact and restore are refused inside a loop, a system or a transaction") {
  Stagehand hand;
  World world;
  const Entity knight = *world.create(prefab::Knight{});
  const Snapshot snapshot{world};
  std::string why;
  const auto try_both = [&] {
    why = outcome(world.compact()) + "; " + outcome(world.restore(snapshot));
  };
  const std::string in_loop =
      "cannot compact inside a loop, a system or a hook; "
      "cannot restore inside a loop, a system or a hook";

  world.each([&](const Lamp&) { try_both(); });
  CHECK(std::exchange(why, "") == in_loop);
  for ([[maybe_unused]] const Entity sword : world.members<kiln::Children>(knight)) try_both();
  CHECK(std::exchange(why, "") == in_loop);
  hand.script = [&](system::Scripted&) { try_both(); };
  world.run<system::Scripted>();
  CHECK(why == in_loop);

  kiln::Transaction tx{world};
  try_both();
  CHECK(why == "cannot compact inside a transaction; cannot restore inside a transaction");
  CHECK((tx.commit() && world.compact() && world.restore(snapshot)));
}

TEST_CASE("a restored world, even another one, has the captured world's future") {
  World world;
  const Entities rocks = scatter(world, 100, 3);
  world.run<schedule::Tick>();
  const Snapshot snapshot{world};
  const auto live_on = [&](World& in) {
    in.destroy(rocks[4]);
    Entities made = make_rocks(in, 120);
    made.push_back(*in.create(prefab::Knight{}));
    in.run<schedule::Frame>();
    return std::pair{made, state_of(in)};
  };
  const auto future = live_on(world);

  REQUIRE(world.restore(snapshot));
  CHECK((world.alive(rocks[4]) && !world.alive(future.first.back())));
  CHECK(live_on(world) == future);
  World other;
  REQUIRE(other.restore(snapshot));
  CHECK(live_on(other) == future);
}

TEST_CASE("restore runs every on_removed, clears hooked transients, then runs every on_added") {
  Stagehand hand;
  World world;
  const Entity knight = *world.create(prefab::Knight{});
  world.add(knight, Padded{.seen = true});
  const Snapshot snapshot{world};
  world.get<Lamp>(knight)->watts = 60;
  world.resource<Clock>().with_tick(9).with_frames(9);
  hand.take_log();

  REQUIRE(world.restore(snapshot));
  CHECK(hand.take_log() == "-Lamp60 -Voice1 +Lamp40 +Voice1");
  CHECK(world.get<Lamp>(knight)->bulb == 1);
  CHECK(world.get<Padded>(knight)->seen);
  CHECK(world.resource<Clock>() == Clock{.frames = 9});
}

TEST_CASE("a hook that refuses during restore leaves the world empty, with its hooks paired") {
  Stagehand hand;
  World world;
  REQUIRE((world.create(prefab::Knight{.watts = 1}) && world.create(prefab::Knight{.watts = 2})));
  const Snapshot snapshot{world};
  world.clear();
  hand.take_log();

  hand.refused_watts = 2;
  CHECK(outcome(world.restore(snapshot)) == "no bulb of 2 watts");
  CHECK(hand.take_log() == "+Lamp1 -Lamp1");
  CHECK((world.size() == 0 && world.validate()));
  hand.refused_watts = -1;
  CHECK((world.restore(snapshot) && world.size() == 4));
}

TEST_CASE("a snapshot of other capacities is refused before any hook runs") {
  Stagehand hand;
  World world;
  REQUIRE(world.create(prefab::Knight{}));
  const auto before = state_of(world);
  const World small{{.entities = 8}};
  Snapshot snapshot{world};
  snapshot.capture(small);

  const std::string refusal =
      "cannot restore: the snapshot was made for a world with other capacities";
  CHECK(outcome(world.restore(snapshot)) == refusal);
  CHECK(outcome(world.restore(Snapshot{small})) == refusal);
  CHECK(state_of(world) == before);
  CHECK(hand.take_log() == "+Lamp40 +Voice1");
}

TEST_CASE("validate notices damaged storage") {
  World world;
  const Entity knight = *world.create(prefab::Knight{});
  kiln::detail::Core& core = kiln::detail::Inside::core(world);
  const kiln::detail::Slot sword = kiln::detail::Handle::slot(world.get<Brain>(knight)->sword);
  REQUIRE(world.validate());

  core.lists[0].chains().links[sword].next += 1;
  CHECK(outcome(world.validate()) == "list Children: an owner and its members disagree");
  core.lists[0].chains().links[sword].next -= 1;

  core.components[core.schema.pools[0]].present.set(sword);
  CHECK(outcome(world.validate()) == "the holders of Inventory disagree with its storage");
}
