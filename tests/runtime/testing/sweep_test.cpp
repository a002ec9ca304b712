// The sweep passes sound creators and catches each kind of faulty one.
#include <kiln/testing/catch.hpp>
#include <kiln/testing/sweep.hpp>

#include <algorithm>
#include <sstream>

#include "keep.hpp"

using namespace keep;
using kiln::Entity;
using kiln::Result;
using kiln::testing::Report;
using kiln::testing::sweep;

namespace {

std::string first_finding(const Report& report) {
  return report ? "nothing" : report.findings.front();
}

bool mentions(const Report& report, std::string_view words) {
  return std::ranges::any_of(report.findings, [&](const std::string& finding) {
    return finding.find(words) != std::string::npos;
  });
}

void add_hero(World& world) { world.resource<Clock>().hero = *world.create(); }

}  // namespace

TEST_CASE("a prefab's steps are each entity, each pool slot and each on_added") {
  const Report report =
      sweep<World>("knight", [](World& world) { return world.create(prefab::Knight{}); });
  CHECK(report);
  CHECK(report.steps == 6);
  CHECK(report.trials >= 6 * 2 * 2);
}

TEST_CASE("sound creators pass") {
  CHECK(sweep<World>(
      "a transaction",
      [](World& world) {
        kiln::Transaction tx{world};
        tx.link<list::Followers>(world.resource<Clock>().hero, tx.create(prefab::Boss{}));
        tx.add(tx.create(), Voice{});
        return tx.commit();
      },
      add_hero));
  CHECK(sweep<World>("cleans up by hand", [](World& world) {
    const Entity entity = world.create().value_or({});
    if (world.add(entity, Inventory{}) && world.emit(Died{entity})) return true;
    world.destroy(entity);
    return false;
  }));
  CHECK(sweep<World>("tries again", [](World& world) {
    return world.create(prefab::Knight{}) || world.create(prefab::Knight{});
  }));
  CHECK(sweep<World>("allows one only", [](World& world) -> Result<Entity> {
    if (world.count<Inventory>() != 0) return kiln::Error{"there is a knight already"};
    return world.create(prefab::Knight{});
  }));
}

TEST_CASE("a leaked entity is caught, with the creator, the step and what leaked") {
  const Report report = sweep<World>("chest", [](World& world) {
    return world.create(prefab::Rock{}).and_then([&](Entity rock) {
      return world.add(rock, Inventory{});
    });
  });
  CHECK(first_finding(report) ==
        "chest, in an empty world: step 2 of 2 (taking a slot of pool Inventory) failing once "
        "leaked: +1 entities, +1 Position, +1 Health, +1 capacity used for entities");
  CHECK(mentions(report, "in a busy world: step 2 of 2"));
  CHECK(mentions(report, "failing from then on leaked"));
  CHECK(mentions(report, "running out of Inventory"));
}

TEST_CASE("a leaked pool slot is caught") {
  const auto equip = [](World& world) {
    const Entity hero = world.resource<Clock>().hero;
    return world.add(hero, Inventory{}) && world.create(prefab::Sword{});
  };
  const Report report = sweep<World>("equip", equip, add_hero);
  CHECK(first_finding(report) ==
        "equip, in an empty world: step 2 of 4 (taking an entity slot) failing once "
        "leaked: +1 Inventory, +1 capacity used for Inventory");
  CHECK(mentions(report, "step 4 of 4 (on_added of Voice)"));
}

TEST_CASE("an event that outlives a failure is caught") {
  const Report report =
      sweep<World>("herald", [](World& world) { return world.emit(Died{}) && world.create(); });
  CHECK(mentions(report, "failing once leaked: +1 capacity used for Died"));
}

TEST_CASE("a changed value is caught") {
  const Report report = sweep<World>("counter", [](World& world) {
    ++world.resource<Clock>().tick;
    return world.create();
  });
  CHECK(first_finding(report) ==
        "counter, in an empty world: step 1 of 1 (taking an entity slot) failing once "
        "changed a value or an order: the hash differs, though the counts do not");
}

TEST_CASE("a swallowed failure is caught") {
  const Report report = sweep<World>("lamp post", [](World& world) {
    const Result<Entity> post = world.create();
    if (post) static_cast<void>(world.add(*post, Lamp{}));
    return post;
  });
  CHECK(first_finding(report) ==
        "lamp post, in an empty world: step 2 of 2 (on_added of Lamp) failing once "
        "reported success, but is incomplete: -1 Lamp, -1 unpaired on_added of Lamp");
}

TEST_CASE("a failure that spoils the next creation is caught") {
  const Report report = sweep<World>("latch", [](World& world) -> Result<Entity> {
    std::uint32_t& busy = world.resource<Clock>().frames;  // transient, so the hash is no help
    if (std::exchange(busy, 1) != 0) return kiln::Error{"still busy"};
    const Result<Entity> made = world.create();
    if (made) busy = 0;
    return made;
  });
  CHECK(mentions(report, "failing once made the next creation fail: still busy"));
}

TEST_CASE("a leak that needs company is caught in the busy world") {
  const Report report = sweep<World>("bully", [](World& world) {
    world.destroy(world.first<Position>());
    return world.create();
  });
  CHECK(first_finding(report).starts_with("bully, in a busy world"));
  CHECK(mentions(report, "leaked: -1 entities"));
}

TEST_CASE("a creator that cannot be swept does not pass") {
  CHECK(first_finding(sweep<World>("idle", [](World&) { return true; })) ==
        "idle, in an empty world: a good creation has no step that could fail");
  CHECK(first_finding(kiln::testing::sweep_prefab<World>("dark", prefab::Knight{.watts = -1})) ==
        "dark fails with no fault injected: no bulb of -1 watts");
}

TEST_CASE("a report prints its first findings") {
  std::ostringstream text;
  text << Report{.steps = 1, .trials = 20, .findings = std::vector<std::string>(12, "x")};
  CHECK(text.str() ==
        "12 findings in 20 failed creations\nx\nx\nx\nx\nx\nx\nx\nx\nx\nx\nand 2 more");
}
