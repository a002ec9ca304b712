// Tours Kiln's public interface, and prints what it sees.
// Usage: harbour OLD_SAVE NEW_SAVE. It writes the second and then loads the first.

#include "harbour.hpp"

#include <harbour/pack.hpp>
#include <harbour/text/motto.hpp>
#include <kiln/collide.hpp>
#include <kiln/executor.hpp>
#include <kiln/immediate.hpp>
#include <kiln/jobs.hpp>
#include <kiln/rooms.hpp>
#include <kiln/rooms/pack.hpp>
#include <kiln/routine.hpp>
#include <kiln/save.hpp>
#include <kiln/testing/sweep.hpp>
#include <kiln/transaction.hpp>
#include <kiln/vec2.hpp>

#include <array>
#include <atomic>
#include <iostream>
#include <vector>

namespace {

using namespace harbour;

template <class... Values>
void say(const char* what, const Values&... values) {
  std::cout << what << ':';
  ((std::cout << ' ' << values), ...) << '\n';
}

void say_state(const char* what, const World& world) {
  world.validate().value();
  say(what, world.size(), "entities, hash", world.hash());
}

void pass_days(World& world, int days) {
  for (int day = 0; day < days; ++day) world.run<schedule::Day>();
}

void tour_values() {
  kiln::String<6> text = "sail";
  const bool fits = text.append("or");
  say("string", text, fits, text.push_back('s'), text.size(), text.view());
  kiln::Vector<int, 3> numbers = {4, 5};
  numbers.push_back(6);
  say("vector", numbers, numbers.full());
  say("vec2", kiln::Vec2{1, 2} * 2 - kiln::Vec2{0.5F, 0}, kiln::dot({1, 2}, {3, 4}));
  say("struct", Crate{}.with_good(Good::tea).with_count(2), Hull{} == Hull{}.with_planks(12));
  const kiln::Result<int> failed = kiln::Error{"berth ", 3, " is taken"};
  const kiln::Result<int> good = 4;
  say("result", failed.error().message(), failed.value_or(-1),
      *good.transform([](int value) { return value * 2; }));
  say("embedded", text::motto.size(), text::motto);
}

void tour_entities() {
  World world{Capacities{.entities = 200, .Hold = 3}};
  say("any prefab", make_one_of_each(world), lit_lanterns);
  const kiln::Entity ship = world.create(prefab::Ship{}).value();
  say_state("made", world);
  say("full pool", world.create(prefab::Ship{}).has_value(), lit_lanterns);
  say("refused by a hook", world.create(prefab::Buoy{.oil = 0}).error().message());
  say_state("after failures", world);

  std::array<kiln::Entity, 3> boats;
  world.create_many(std::array<prefab::Dinghy, 3>{{{4}, {5}, {6}}}, boats).value();
  world.link<list::Convoy>(ship, boats[2]).value();
  world.link<list::Convoy>(ship, boats[0]).value();
  world.link<list::Tow>(ship, boats[1]).value();
  say("cycle", world.link<list::Convoy>(boats[0], ship).has_value());
  for (const kiln::Entity member : world.members<list::Convoy>(ship)) say("convoy", member);
  say("children", world.members<kiln::Children>(ship).size(), world.owner<list::Tow>(boats[1]));
  for (const kiln::Entity holder : world.holders<Hold>()) say("holder", holder);

  world.add(boats[0], Moored{});
  world.add<Flagship>(boats[2]);
  say("counts", world.count<Hull>(), world.count<Moored>(), world.first<Flagship>());
  world.each<kiln::Without<Flagship>>([](kiln::Entity e, const Hull& hull, const Hold* hold) {
    say("visit", e, hull.name, hull.planks, hold != nullptr);
  });
  world.send(ship, Order{7}).value();
  std::cout << world.dump(world.get<Captain>(ship)->boat) << '\n';
  world.emit(Wrecked{ship}).value();
  for (const Wrecked& event : world.events<Wrecked>()) say("event", event);

  {
    kiln::Transaction tx{world};
    tx.add(tx.create(prefab::Buoy{}), Hold{});
    say("transaction", tx.failed(), tx.commit().has_value());
  }
  world.remove<Hold>(ship);
  world.unlink<list::Convoy>(boats[2]);
  world.destroy(ship);
  say("destroyed", world.alive(ship), world.alive(boats[0]), world.alive(boats[1]),
      world.has<Hull>(ship), lit_lanterns);
  for (const kiln::Usage& usage : world.usage()) {
    say("usage", usage.name, usage.used, usage.peak, usage.capacity);
  }
  say_state("before compaction", world);
  world.compact(boats[0], boats[2]).value();
  say("compacted", boats[0], boats[2], *world.compact_if_due({.every_ticks = 600}));
  say_state("after compaction", world);
  world.clear();
  say_state("cleared", world);
}

void tour_voyage(World& world) {
  rooms::Atlas atlas = rooms::Atlas::open<World>(pack).value();
  const kiln::rooms::Room& map = *atlas.pack().room("quay");
  say("map", map.name, map.property("title", "none"), map.spot("berth").has_value());
  const kiln::Entity quay = atlas.spawn(world, "quay").value();
  const kiln::Entity far =
      atlas.spawn(world, "quay", {.origin = kiln::Vec2{0, 640}, .budget = 1}).value();
  say("pending", world.get<rooms::Room>(far)->pending);
  say("resumed", atlas.resume(world, far).value());
  rooms::switch_off(world, far);
  say("walls", world.count<rooms::Wall>(), world.count<rooms::Object>(),
      collide::solid_in(world, collide::Box::around({88, 8}, {2, 2})));

  const kiln::Entity pilot = world.create(prefab::Galleon{.at = {20, 8}}).value();
  rooms::put(world, quay, pilot).value();
  world.resource<Port>().pilot = pilot;
  world.send(pilot, Order{11}).value();
  pass_days(world, 40);
  say_state("day 40", world);

  const Snapshot snapshot{world};
  pass_days(world, 30);
  say_state("day 70", world);
  world.restore(snapshot).value();
  kiln::JobRunner jobs{3};
  for (int day = 0; day < 30; ++day) world.run<schedule::Day>(jobs);
  say_state("day 70 again, on threads", world);

  const Captain& captain = *world.get<Captain>(pilot);
  say("captain", captain.plan.trips, captain.plan.current_line(), captain.orders, captain.heading);
  say("pilot", world.get<collide::Position>(pilot)->at, world.get<collide::Seeker>(pilot)->target);
  say("port", world.resource<Port>(), world.resource<collide::Trouble>().count);
  world.send(pilot, Order{13}).value();
  world.emit(Wrecked{}).value();
}

void tour_saves(World& world, const char* old_save, const char* new_save) {
  kiln::save(world, new_save).value();
  std::vector<std::byte> bytes;
  kiln::save(world, bytes).value();
  say("save", bytes.size(), kiln::save_size(world));
  say_state("saved", world);

  World loaded;
  kiln::load(loaded, old_save).value();
  say_state("loaded", loaded);
  bytes.pop_back();
  say("cut short", kiln::load(loaded, bytes).has_value());
  pass_days(loaded, 50);
  say_state("day 120", loaded);
}

void tour_jobs() {
  std::atomic<std::uint32_t> sum = 0;
  kiln::JobRunner jobs{2};
  kiln::Executor& executor = jobs;
  executor.for_each(10, [&](std::uint32_t index) { sum += index; });
  kiln::JobToken token;
  jobs.submit(kiln::Job{[&] { sum += 100; }}, token).value();
  token.wait();
  say("jobs", jobs.threads(), sum.load(), token.done());
}

void tour_immediate() {
  kiln::immediate::IdAllocator ids;
  const std::array in_use{ids.allocate(), ids.allocate()};
  kiln::immediate::Reconciler<int> nodes;
  nodes.update(in_use, [](kiln::immediate::Id) { return 3; });
  say("immediate", ids.size(), nodes.size(), *nodes.find(in_use[1]));
}

void tour_sweeps() {
  const kiln::testing::Report clean = kiln::testing::sweep_prefab<World>("ship", prefab::Ship{});
  say("clean sweep", static_cast<bool>(clean));
  const kiln::testing::Report leaky =
      kiln::testing::sweep<World>("leaky", [](World& world) -> kiln::Result<void> {
        const kiln::Result<kiln::Entity> made = world.create(prefab::Dinghy{});
        if (!made) return made.error();
        return world.add(*made, Hold{});
      });
  say("leaky sweep", static_cast<bool>(leaky), leaky.steps, leaky.findings.empty());
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  tour_values();
  tour_entities();
  {
    World world;
    tour_voyage(world);
    tour_saves(world, argv[1], argv[2]);
  }
  tour_jobs();
  tour_immediate();
  tour_sweeps();
  say("lanterns left", lit_lanterns);
}
