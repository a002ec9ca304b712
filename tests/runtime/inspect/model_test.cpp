// What the inspector does to a running world.
#include <kiln/testing/catch.hpp>
#include <studio/art/world.hpp>

#include "bench.hpp"

using namespace kiln::detail;
using namespace kiln::detail::inspect;
using keep::outcome;
using kiln::Entity;
namespace prefab = keep::prefab;
namespace art = studio::art;

namespace {

template <class T>
T& value_in(const Draft& draft) {
  return *reinterpret_cast<T*>(draft.value());
}

}  // namespace

TEST_CASE("the selection follows its entity, and lets go of a dead one") {
  Keep bench;
  keep::World& world = bench.world;
  Model& model = bench.model;
  keep::Entities rocks = keep::make_rocks(world, 5);
  model.select(rocks[3]);
  model.select(rocks[4]);
  bench.after_tick(0);

  world.destroy(rocks[0]);
  const Entity before = rocks[4];
  world.compact(rocks).value();
  REQUIRE(rocks[4] != before);
  CHECK(model.selected() == rocks[4]);
  model.trail().go_back();
  CHECK(model.selected() == rocks[3]);
  CHECK_FALSE(model.trail().can_go_back());
  model.trail().go_forward();

  world.destroy(rocks[4]);
  keep::make_rocks(world, 3);
  bench.after_tick(0);
  CHECK(model.selected() == Entity{});
  model.go_to(1).value();
  CHECK(model.selected() == before);

  world = keep::World{};
  bench.after_tick(0);
  CHECK(model.selected() == Entity{});
  model.go_to(1).value();
  CHECK(model.selected() == before);

  world = keep::World{{.entities = 2}};
  CHECK(model.selected() == Entity{});
  CHECK(outcome(model.go_to(0)).ends_with("the world had room for more entities then"));
  CHECK(bench.name(*world.create(prefab::Rock{})) == "Rock");
}

TEST_CASE("a pause runs only the steps that were asked for") {
  Keep bench;
  CHECK(bench.model.ticks_to_run(3) == 3);
  bench.model.step();
  CHECK(bench.model.ticks_to_run(0) == 1);
  CHECK(bench.model.ticks_to_run(3) == 0);
  bench.model.pause(false);
  CHECK(bench.model.ticks_to_run(2) == 2);
}

TEST_CASE("the profile books time and allocations to ticks") {
  Keep bench;
  kiln::Timing& move = bench.model.core().timings[Keep::id<keep::system::Move>];
  move.total_ns += 5000;
  bench.after_tick(2);
  bench.model.step();
  move.total_ns += 1'000'000;  // drawing during a pause
  bench.model.ticks_to_run(1);
  move.total_ns += 1000;
  bench.after_tick(0);

  const Profile& profile = bench.model.profile();
  const Series& times = profile.systems[Keep::id<keep::system::Move>];
  CHECK(times.last() == 1);
  CHECK(times.mean() == 3);
  CHECK(profile.total.worst() == 5);
  CHECK(profile.allocations[Series::length - 2] == 2);
}

TEST_CASE("edits do what the world's own calls do") {
  keep::Stagehand hand;
  Keep bench{{.Inventory = 2}};
  keep::World twin{{.Inventory = 2}};
  Model& model = bench.model;
  const Entity rock = *bench.world.create(prefab::Rock{});
  twin.create(prefab::Rock{}).value();

  const Draft knight{type_of<prefab::Knight>};
  value_in<prefab::Knight>(knight).song = 7;
  const Entity made = *model.spawn(Keep::id<prefab::Knight>, knight);
  CHECK(hand.take_log() == "+Lamp40 +Voice7");
  twin.create(prefab::Knight{.song = 7}).value();

  const auto add = [&]<class T>(Entity entity, const T& value) {
    const Draft draft{type_of<T>};
    value_in<T>(draft) = value;
    std::string result = outcome(model.add(entity, Keep::id<T>, draft));
    CHECK(result == outcome(twin.add(entity, value)));
    CHECK(keep::state_of(bench.world) == keep::state_of(twin));
    CHECK(bench.disturbed() == (result == "ok"));
    return result;
  };
  CHECK(add(rock, keep::Frozen{}) == "ok");
  CHECK(add(rock, keep::Brain{.sword = made}) == "ok");
  CHECK(add(rock, keep::Inventory{.label = "bag"}) == "ok");
  CHECK(add(*bench.world.members<kiln::Children>(made).begin(), keep::Inventory{}) ==
        "pool Inventory is full (2)");
  CHECK(add(rock, keep::Lamp{.watts = -5}) == "no bulb of -5 watts");
  CHECK(add(rock, keep::Voice{.song = -1}) == "no such song");
  CHECK(add(rock, keep::Lamp{.watts = 5}) == "ok");
  CHECK(add(Entity{}, keep::Frozen{}) == "cannot add Frozen to a dead entity");
  CHECK(outcome(model.spawn(Keep::id<prefab::Knight>, knight)) == "pool Inventory is full (2)");

  hand.take_log();
  for (const Id id : {Keep::id<keep::Lamp>, Keep::id<keep::Inventory>, Keep::id<keep::Health>}) {
    model.remove(rock, id);
  }
  CHECK(hand.take_log() == "-Lamp5");
  twin.remove<keep::Lamp>(rock);
  twin.remove<keep::Inventory>(rock);
  twin.remove<keep::Health>(rock);
  CHECK(keep::state_of(bench.world) == keep::state_of(twin));

  constexpr Id cargo = Keep::id<keep::list::Cargo>;
  CHECK(model.link(cargo, made, rock));
  CHECK_FALSE(model.link(cargo, rock, made));
  model.destroy(made);
  CHECK(bench.world.size() == 0);
}

TEST_CASE("components that own memory are added, rewound and removed cleanly") {
  const int before = gfx::Tracked::instances;
  {
    Bench<art::World> bench;
    const Entity entity = *bench.world.create();
    const auto& components = bench.model.core().schema.components;
    for (Id id = 0; id < components.size(); ++id) {
      const Draft draft{components[id].type};
      if (components[id].name == "Sprite") value_in<art::Sprite>(draft).file = "a.png";
      if (components[id].name == "Token") value_in<art::Token>(draft).tracked.id = 9;
      CHECK(outcome(bench.model.add(entity, id, draft)) == "ok");
    }
    bench.after_tick(0);
    for (Id id = 0; id < components.size(); ++id) bench.model.remove(entity, id);
    CHECK_FALSE(bench.world.has<art::Token>(entity));
    bench.model.go_to(0).value();
    CHECK(bench.world.get<art::Token>(entity)->tracked.id == 9);
    CHECK(bench.world.get<art::Sprite>(entity)->texture != nullptr);
    CHECK(bench.world.validate());
  }
  CHECK(gfx::Tracked::instances == before);
}
