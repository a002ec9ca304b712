// Hooks, events, inboxes, systems and schedules.
#include <kiln/testing/catch.hpp>

#include <chrono>
#include <optional>
#include <stdexcept>

#include "schemas/keep.hpp"

using namespace keep;
using kiln::Entity;
using Numbers = std::vector<int>;

TEST_CASE("on_added sees all of a new entity, and on_removed all of a dying one") {
  Stagehand hand;
  World world;
  hand.in_hook = [](const World& seen, Entity) {
    const Entity knight = seen.first<Inventory>();
    CHECK(seen.get<Health>(knight)->hp == 4);
    CHECK(seen.get<Voice>(seen.get<Brain>(knight)->sword)->song == 1);
    CHECK(seen.members<kiln::Children>(knight).size() == 1);
  };
  const Entity knight = *world.create(prefab::Knight{});
  CHECK(world.get<Lamp>(knight)->bulb == 1);
  world.destroy(knight);
  CHECK(hand.take_log() == "+Lamp40 +Voice1 -Lamp40 -Voice1");
}

TEST_CASE("every way of losing a hooked component runs on_removed once") {
  Stagehand hand;
  std::optional<World> world{std::in_place};
  const Entity entity = *world->create();
  REQUIRE(world->add(entity, Lamp{.watts = 5}));
  CHECK(outcome(world->add(entity, Lamp{.watts = 6})) ==
        "the entity already has Lamp, which has hooks: remove it first");

  SECTION("remove") {
    world->remove<Lamp>(entity);
    world->remove<Lamp>(entity);
  }
  SECTION("destroy in a loop") {
    world->each([&](Entity each) { world->destroy(each); });
  }
  SECTION("clear") { world->clear(); }
  SECTION("assignment") { *world = World{}; }
  SECTION("the world's end") { world.reset(); }
  CHECK(hand.take_log() == "+Lamp5 -Lamp5");
  world.reset();
  CHECK(hand.take_log().empty());
}

TEST_CASE("whichever step of a knight with a sword fails, nothing changes") {
  Stagehand hand;
  World world{{.entities = 4, .Inventory = 1, .Voice = 1}};
  const Entity other = *world.create();
  const auto refuses = [&](const prefab::Knight& knight) {
    const auto before = state_of(world);
    hand.take_log();
    const std::string why = outcome(world.create(knight));
    CHECK(state_of(world) == before);
    return why + "; " + hand.take_log();
  };
  CHECK(refuses({.watts = -1}) == "no bulb of -1 watts; ");
  CHECK(refuses({.song = -1}) == "no such song; +Lamp40 -Lamp40");
  REQUIRE(world.add(other, Voice{}));
  CHECK(refuses({}) == "pool Voice is full (1); ");
  REQUIRE(world.add(other, Inventory{}));
  CHECK(refuses({}) == "pool Inventory is full (1); ");
  make_rocks(world, 2);
  CHECK(refuses({}) == "entity table is full (4); ");
  world.destroy(other);
  CHECK(world.create(prefab::Knight{}));
}

TEST_CASE("hooks in a transaction run at once, and a rollback pairs them") {
  Stagehand hand;
  World world;
  {
    kiln::Transaction tx{world};
    tx.create(prefab::Knight{});
    CHECK(hand.take_log() == "+Lamp40 +Voice1");
  }
  CHECK(hand.take_log() == "-Lamp40 -Voice1");
}

TEST_CASE("an exception from on_added undoes the call, as a refusal does") {
  Stagehand hand;
  World world;
  const Entity entity = *world.create();
  const auto before = state_of(world);
  const std::array knights = {prefab::Knight{}, prefab::Knight{.watts = Stagehand::explosive}};
  std::array<Entity, 2> out;

  CHECK_THROWS(world.add(entity, Lamp{.watts = Stagehand::explosive}));
  CHECK_THROWS(world.add(entity, Voice{.song = Stagehand::explosive}));
  CHECK_THROWS(world.create(prefab::Knight{.watts = 7, .song = Stagehand::explosive}));
  CHECK_THROWS(world.create_many(knights, out));
  CHECK(hand.take_log() == "+Lamp7 -Lamp7 +Lamp40 +Voice1 -Lamp40 -Voice1");
  CHECK(state_of(world) == before);
}

TEST_CASE("a world can be moved, and its hooks are given its new address") {
  Stagehand hand;
  World first;
  const Entity knight = *first.create(prefab::Knight{});
  std::vector<World> worlds;
  worlds.push_back(std::move(first));
  worlds.emplace_back();
  CHECK(hand.take_log() == "+Lamp40 +Voice1");
  CHECK_FALSE(worlds[1].alive(knight));

  first = std::move(worlds[0]);
  hand.in_hook = [&](const World& seen, Entity) { CHECK(&seen == &first); };
  first.destroy(knight);
  CHECK(hand.take_log() == "-Lamp40 -Voice1");
}

TEST_CASE("two arrows kill one bat, and the coin that takes its slot gets no message") {
  Stagehand hand;
  World world{{.entities = 3}};
  const Entity bat = *world.create();
  REQUIRE((world.add(bat, Voice{.song = 2}) && world.send(bat, Order{})));
  make_rocks(world, 2);
  world.each([&](const Position&) { world.destroy(bat); });
  CHECK(hand.take_log() == "+Voice2 -Voice2");

  const Entity coin = *world.create();
  world.receive<Order>(coin, [](const Order&) { FAIL("this was the bat's"); });
  for (int order = 0; order < 3; ++order) CHECK(world.send(coin, Order{}));
}

TEST_CASE("messages wait for their addressee, and those sent meanwhile for the next receive") {
  World world;
  const Entities rocks = make_rocks(world, 2);
  REQUIRE((world.send(rocks[0], Order{.number = 1}) && world.send(rocks[1], Order{.number = 2})));
  REQUIRE(world.send(rocks[0], Order{.number = 3}));
  CHECK(outcome(world.send(rocks[1], Order{})) == "inbox Order is full (3)");

  Numbers received;
  for (int round = 0; round < 2; ++round) {
    world.receive<Order>(rocks[0], [&](const Order& order) {
      REQUIRE(world.send(rocks[0], Order{.number = order.number * 10}));
      received.push_back(order.number);
    });
    received.push_back(0);
  }
  CHECK(received == Numbers{1, 3, 0, 10, 30, 0});
}

TEST_CASE("each reader sees an event once, whether it stands before or after the emitter") {
  World world;
  for (int tick = 0; tick < 6; ++tick) world.run<schedule::Tick>();
  CHECK(to_vector(world.resource<Diary>().early) == Numbers{1, 2, 3, 4, 5});
  CHECK(to_vector(world.resource<Diary>().late) == Numbers{1, 2, 3, 4, 5, 6});
  CHECK(to_vector(world.events<Hit>()) == std::vector{Hit{6}});
  world.run<system::Early>();
  CHECK(world.events<Hit>().empty());
}

TEST_CASE("a system that when or unless switches off skips its events") {
  World world;
  auto& clock = world.resource<Clock>();
  for (const auto& [started, paused] : {std::pair{true, true}, {false, false}, {true, false}}) {
    clock.with_started(started).with_paused(paused);
    world.run<schedule::Tick>();
  }
  CHECK(world.resource<Diary>().order == "ESESESL");
  CHECK(to_vector(world.resource<Diary>().late) == Numbers{3});
}

TEST_CASE("a full queue says who holds it up") {
  World world;
  while (world.emit(Hit{}) && world.emit(Died{})) {
  }
  CHECK(outcome(world.emit(Died{})) ==
        "event queue Died is full (2); no system reads it, so call clear_events");
  REQUIRE(world.emit(Hit{}));
  world.run<system::Early>();
  world.clear_events<Hit>();
  CHECK(outcome(world.emit(Hit{})) == "event queue Hit is full (4); Late has yet to read them");

  world.clear_events<Died>();
  CHECK((world.events<Died>().empty() && world.emit(Died{})));
}

TEST_CASE("a loop over events survives their being cleared") {
  World world;
  REQUIRE((world.emit(Died{}) && world.emit(Died{})));
  int visits = 0;
  for (const Died& died : world.events<Died>()) {
    ++visits;
    world.clear_events<Died>();
    REQUIRE(world.emit(died));
  }
  CHECK(visits == 1);
}

TEST_CASE("clear keeps resources and queued events") {
  World world;
  const Entity knight = *world.create(prefab::Knight{});
  REQUIRE((world.emit(Died{knight}) && world.send(knight, Order{})));
  world.resource<Clock>().tick = 7;
  world.clear();
  CHECK((world.size() == 0 && !world.alive(knight) && world.validate()));
  CHECK((world.resource<Clock>().tick == 7 && world.events<Died>().size() == 1));
}

TEST_CASE("a nested schedule runs in place, and timings count each system's runs") {
  World world;
  world.run<schedule::Frame>();
  CHECK(world.resource<Diary>().order == "LESL");
  world.resource<Clock>().paused = true;
  world.run<schedule::Frame>();

  std::string runs;
  for (const kiln::Timing& timing : world.timings()) {
    runs.append(timing.name).append(std::to_string(timing.runs));
    CHECK((timing.last_ns <= timing.worst_ns && timing.worst_ns <= timing.total_ns));
    if (timing.name == "Late") CHECK(timing.last_ns == 0);
  }
  CHECK(runs == "timers::Count0Early2Late2Strike2Move2Scripted0");
}

TEST_CASE("timings are in nanoseconds, by whichever clock they are taken") {
  using Steady = std::chrono::steady_clock;
  Stagehand hand;
  World world;
  hand.script = [](system::Scripted&) {
    const auto end = Steady::now() + std::chrono::milliseconds{2};
    while (Steady::now() < end) {
    }
  };
  const auto start = Steady::now();
  world.run<system::Scripted>();
  const std::chrono::duration<double, std::nano> around = Steady::now() - start;
  const auto taken = static_cast<double>(world.timings().back().last_ns);
  CHECK(taken >= 2e6 * 0.95);
  CHECK(taken <= around.count() * 1.05);
}

TEST_CASE("a system, a world and a wider Access each convert to an Access") {
  World world;
  const Entities rocks = make_rocks(world, 2);
  world.add(rocks[1], Frozen{});
  world.run<system::Move>();

  const kiln::Access<Position, const Health, Clock> wide = world;
  const kiln::Access<const Position> narrow = wide;
  const kiln::Access<const Clock> of_const = std::as_const(world);
  wide.get<Position>(rocks[1])->y = 5;
  wide.resource<Clock>().tick = 2;
  CHECK(*narrow.get<Position>(rocks[0]) == Position{0.3F, 0});
  CHECK(*narrow.get<Position>(rocks[1]) == Position{1, 5});
  CHECK(of_const.resource<Clock>().tick == 2);

  int visits = 0;
  narrow.each([&](const Position&) {
    ++visits;
    world.destroy(rocks[1]);
  });
  CHECK(visits == 1);
}

TEST_CASE("a whole system counts as a loop, even one that ends in an exception") {
  Stagehand hand;
  World world{{.entities = 1}};
  hand.script = [&](system::Scripted& system) {
    kiln::Transaction tx{system};
    const Entity rock = tx.create(prefab::Rock{});
    tx.add(rock, Inventory{});
    CHECK(tx.commit());
    system.destroy(rock);
    CHECK_FALSE(system.create());
    throw std::runtime_error{"from the system"};
  };
  CHECK_THROWS_AS(world.run<system::Scripted>(), std::runtime_error);
  CHECK((world.create() && world.validate() && world.compact()));
}

TEST_CASE("usage has a row for each capacity") {
  World world{{.entities = 10, .Order = 5}};
  const Entity knight = *world.create(prefab::Knight{});
  world.destroy(*world.create(prefab::Knight{}));
  REQUIRE((world.send(knight, Order{}) && world.emit(Hit{})));
  std::string rows;
  for (const auto& [name, used, peak, capacity] : world.usage()) {
    rows += kiln::Error{name, " ", used, " ", peak, " ", capacity, ", "}.message();
  }
  CHECK(rows ==
        "entities 2 4 10, Inventory 1 2 4, Voice 1 2 3, timers::Rang 0 0 2, Hit 1 1 4, Died 0 0 2, "
        "Order 1 1 5, ");
}
