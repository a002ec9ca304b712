// The corners of requirements, indexes, clones, watching and ordered loops, one at a time.
#include <kiln/detail/inspect/editing.hpp>
#include <kiln/save.hpp>
#include <kiln/testing/catch.hpp>
#include <kiln/timeline.hpp>
#include <old_sight/world.hpp>

#include <bit>
#include <filesystem>
#include <limits>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "../support/allocations.hpp"
#include "sight.hpp"

void old_sight::system::Tally::run() {}
void old_sight::system::Gone::run() {}

namespace sight {
namespace {

using kiln::Entity;
using Entities = std::vector<Entity>;

Entity dot(World& world, int value = 1) { return world.create(prefab::Dot{value}).value(); }

template <class Filter, class System = system::Bars>
Entities matches(World& world) {
  Entities found;
  run_as<System>(world, [&](System& system) {
    system.template each<Filter>([&](Entity entity) { found.push_back(entity); });
  });
  return found;
}

TEST_CASE("a refused add takes back what it supplied, in a loop too") {
  World world{{.Bag = 1}};
  const Entity first = world.create().value();
  const Entity second = world.create().value();
  REQUIRE(world.add<Foe>(first));
  CHECK(world.get<Hp>(first)->value == 3);
  CHECK(world.has<Lit>(first));

  const std::uint64_t before = world.hash();
  world.each([&](const Foe&) {
    CHECK(world.add<Foe>(second).error().message() == "pool Bag is full (1)");
  });
  CHECK(world.hash() == before);

  world.remove<Hp>(first);
  CHECK((!world.has<Foe>(first) && !world.has<Bag>(first) && world.has<Lit>(first)));
  CHECK(tickets_out == 0);
}

TEST_CASE("a unique index names the holder, and ignores the default") {
  World world;
  const Entity chief = world.create(prefab::Chief{}).value();
  CHECK(world.create(prefab::Chief{}).error().message() ==
        "Badge.number is unique, and #0.0 already has this value");
  const Entity copy = world.clone(chief).value();
  CHECK(world.get<Badge>(copy)->number == 0);
  CHECK(world.clone(chief));
  CHECK(world.find_all<&Badge::number>(0).size() == 2);
  CHECK(world.find<&Badge::number>(1000) == chief);
  CHECK(world.find<&Badge::tag>("") == chief);
  STATIC_REQUIRE(std::is_same_v<decltype(world.get<Badge>(chief)), const Badge*>);
}

TEST_CASE("an older save gains what is required, or is refused whole") {
  old_sight::World old;
  const Entities foes = {old.create().value(), old.create().value()};
  for (const Entity foe : foes) old.add<old_sight::Foe>(foe);
  old.add(foes[0], old_sight::Hp{9});
  old.run<old_sight::system::Tally>();
  old.run<old_sight::system::Gone>();
  std::vector<std::byte> bytes;
  REQUIRE(kiln::save(old, bytes));

  World world;
  kiln::LoadReport report;
  REQUIRE(kiln::load(world, bytes, report));
  CHECK(report.dropped.empty());
  CHECK((world.get<Hp>(foes[0])->value == 9 && world.get<Hp>(foes[1])->value == 3));
  CHECK((tickets_out == 2 && world.count<Lit>() == 2 && world.validate()));
  CHECK(matches<kiln::Changed<Hp>, system::Tally>(world) == Entities{foes[1]});

  World small{{.Bag = 1}};
  const Entity resident = dot(small);
  CHECK(kiln::load(small, bytes).error().message() ==
        "cannot load: Foe requires Bag, whose pool is full (1)");
  for (const Entity foe : foes) old.add(foe, old_sight::Badge{5});
  REQUIRE(kiln::save(old, bytes));
  const std::uint64_t before = world.hash();
  CHECK(kiln::load(world, bytes).error().message() ==
        "cannot load: Badge.number is unique, and #0.0 already has this value");
  CHECK((world.hash() == before && tickets_out == 2 && small.alive(resident)));
}

TEST_CASE("a loop over find_all survives changes, and skips the newborn") {
  World world;
  const Entity prey = dot(world);
  Entities hunters;
  for (int index = 0; index < 5; ++index) {
    REQUIRE(world.add(hunters.emplace_back(dot(world)), Aim{prey}));
  }
  Entities visited;
  for (const Entity hunter : world.find_all<&Aim::who>(prey)) {
    visited.push_back(hunter);
    CHECK(world.clone(hunter));
    world.destroy(hunter);
    CHECK(world.add(hunters[2], Aim{}));
    CHECK(!world.compact());
  }
  CHECK(visited == Entities{hunters[0], hunters[1], hunters[3], hunters[4]});
  CHECK(kiln::Access<const Aim>{world}.find_all<&Aim::who>(prey).size() == 4);
  world.destroy(prey);
  CHECK(world.find_all<&Aim::who>(prey).empty());
  CHECK(world.compact());
}

TEST_CASE("a clone keeps the lists within its family, and has no owner") {
  World world;
  const Entity outsider = dot(world);
  const Entity squad = world.create(prefab::Squad{}).value();
  const Entity scout = world.get<Foe>(squad)->mate;
  REQUIRE(world.link<list::Friends>(squad, scout));
  REQUIRE(world.link<list::Friends>(scout, outsider));
  REQUIRE(world.link<kiln::Children>(outsider, squad));

  const Entity copy = world.clone(squad).value();
  const Entity copied_scout = world.get<Foe>(copy)->mate;
  CHECK(copied_scout != scout);
  CHECK(world.owner<list::Friends>(copied_scout) == copy);
  CHECK(world.members<list::Friends>(copied_scout).empty());
  CHECK(!world.owner<kiln::Children>(copy));
  CHECK(world.clone({}).error().message() == "cannot clone a dead entity");
}

TEST_CASE("a loop does not visit the clones that it makes, nor lose what was born before it") {
  World world;
  const Entity first = dot(world);
  int visits = 0;
  run_as<system::Split>(world, [&](system::Split& system) {
    CHECK(system.clone(first));
    system.each([&](Entity entity, const Hp&) {
      ++visits;
      CHECK(system.clone(*system.clone(entity)));
    });
  });
  CHECK(visits == 2);
  CHECK(world.size() == 6);
}

TEST_CASE("a change is one that the hash would see") {
  World world;
  const Entity squad = world.create(prefab::Squad{}).value();
  Foe& kept = *world.get<Foe>(squad);
  kept.rank = std::numeric_limits<float>::quiet_NaN();
  CHECK(matches<kiln::Changed<Foe>>(world) == Entities{squad});

  kept.rank = std::bit_cast<float>(0xFFC0'0001U);
  CHECK(matches<kiln::Changed<Foe>>(world).empty());
  ++world.get<Bag>(squad)->ticket;
  CHECK(matches<kiln::Changed<Bag>>(world).empty());
  --world.get<Bag>(squad)->ticket;

  world.destroy(kept.mate);
  CHECK(matches<kiln::Changed<Foe>>(world) == Entities{squad});
  kept.mate = {};
  CHECK(matches<kiln::Changed<Foe>>(world).empty());
}

TEST_CASE("a value that owns memory is indexed, cloned and watched") {
  World world;
  const Entity author = dot(world);
  const std::string title(40, 'x');
  REQUIRE(world.add(author, Diary{title, {{"me", author}}}));
  CHECK(matches<kiln::Changed<Diary>>(world) == Entities{author});

  const Entity copy = world.clone(author).value();
  CHECK(world.get<Diary>(copy)->met.at("me") == copy);
  CHECK(world.find_all<&Diary::title>(title).size() == 2);
  REQUIRE(world.add(author, Diary{title, {{"me", author}}}));
  CHECK(matches<kiln::Changed<Diary>>(world) == Entities{copy});
  REQUIRE(world.add(author, Diary{"", {{"me", author}}}));
  CHECK(matches<kiln::Changed<Diary>>(world) == Entities{author});
  CHECK(world.find<&Diary::title>(title) == copy);
}

TEST_CASE("an edit in the inspector keeps an index right, or is refused") {
  World world;
  const Entity chief = world.create(prefab::Chief{}).value();
  const Entity other = world.clone(chief).value();
  const auto renumber = [&](std::uint32_t number) {
    using namespace kiln::detail;
    return inspect::edit_component(Inside::core(world), id_in<World, Badge>, Handle::slot(other),
                                   [&](std::byte* value) {
                                     reinterpret_cast<Badge*>(value)->number = number;
                                     return true;
                                   });
  };
  CHECK(renumber(7));
  CHECK(!renumber(1000));
  CHECK(world.find<&Badge::number>(7) == other);
  CHECK(world.validate());
}

TEST_CASE("a stored save keeps what a watcher had yet to see") {
  World world;
  REQUIRE(kiln::load(world, KILN_FIXTURES "/watched.sav"));
  Entities changed;
  std::size_t removed = 0;
  run_as<system::Bars>(world, [&](system::Bars& system) {
    system.each<kiln::Changed<Hp>>([&](Entity entity) { changed.push_back(entity); });
    removed = system.removed<Hp>().size();
    CHECK(!system.changed<Score>());
  });
  REQUIRE(changed.size() == 1);
  CHECK(world.get<Hp>(changed[0])->value == 20);
  CHECK((removed == 2 && world.size() == 3));
}

TEST_CASE("a full block is compared in bulk to the same result") {
  World world;
  Entities all;
  for (int index = 0; index < 192; ++index) {
    REQUIRE(world.add(all.emplace_back(dot(world)), Spin{.angle = 0.5F}));
  }
  world.get<Spin>(all[70])->speed = std::numeric_limits<double>::quiet_NaN();
  CHECK(matches<kiln::Changed<Spin>>(world) == all);

  world.get<Spin>(all[0])->speed = -0.0;
  world.get<Spin>(all[31])->angle = 1;
  world.get<Spin>(all[32])->turns = 1;
  world.get<Spin>(all[70])->speed = std::bit_cast<double>(0x7FF8'0000'0000'0001);
  world.get<Spin>(all[71])->angle = 2;
  world.get<Spin>(all[191])->speed = 1;
  CHECK(matches<kiln::Changed<Spin>>(world) ==
        Entities{all[0], all[31], all[32], all[71], all[191]});
}

TEST_CASE("a system sees its own writes in that run alone, and changes again after it throws") {
  World world;
  const Entity entity = dot(world);
  const auto give_up = [](system::Tally&) { throw std::runtime_error{"no"}; };
  CHECK_THROWS(run_as<system::Tally>(world, give_up));
  CHECK(matches<kiln::Added<Hp>, system::Tally>(world) == Entities{entity});

  int seen = 0;
  run_as<system::Tally>(world, [&](system::Tally& system) {
    system.each<kiln::Changed<Hp>>([&] { ++seen; });
    ++system.get<Hp>(entity)->value;
    system.each<kiln::Changed<Hp>>([&] { seen += 10; });
  });
  CHECK(seen == 10);
  CHECK(matches<kiln::Changed<Hp>, system::Tally>(world).empty());
}

TEST_CASE("what a watcher has yet to see is part of the world, but not an observer's") {
  World watched;
  World other;
  dot(watched);
  dot(other);
  std::vector<std::byte> before;
  std::vector<std::byte> after;
  REQUIRE(kiln::save(watched, before));
  watched.run<system::View>();
  REQUIRE(kiln::save(watched, after));
  CHECK(before == after);

  watched.run<system::Tally>();
  CHECK(watched.hash() != other.hash());
  std::ostringstream text;
  kiln::differences(watched, other, text);
  CHECK(text.str() == "#0.0 Tally/Hp: present, absent\n");
}

TEST_CASE("an observer neither holds an event nor misses one that a reader has passed") {
  World world;
  for (int number = 0; number < 6; ++number) {
    REQUIRE(world.emit(Pong{number}));
    world.run<system::Split>();
  }
  std::vector<int> seen;
  const auto listen = [&](system::View& system) {
    for (const Pong& pong : system.events<Pong>()) seen.push_back(pong.number);
  };
  run_as<system::View>(world, listen);
  run_as<system::View>(world, listen);
  CHECK(seen == std::vector{2, 3, 4, 5});
}

TEST_CASE("a recording that a reading system ends names that system") {
  World world;
  kiln::Timeline timeline{world, [&] { dot(world); }};
  REQUIRE(timeline.record());
  REQUIRE(timeline.tick());
  world.run<system::View>();
  REQUIRE(timeline.tick());
  world.run<system::Bars>();
  REQUIRE(timeline.tick());
  const std::filesystem::path path = "cut_short.replay";
  const kiln::Result<void> saved = timeline.save_recording(path);
  std::filesystem::remove(path);
  CHECK(saved.error().message().ends_with(
      "when the system Bars ran; if it only draws or plays sound, give it "
      "`observer: true`"));
}

TEST_CASE("WithAny takes one of each group, and shows a hiding flag that it names") {
  World world;
  const Entities all = {dot(world), dot(world), dot(world), dot(world)};
  world.add<Lit>(all[0]);
  world.add<Lit>(all[1]);
  world.add<Asleep>(all[2]);
  for (const Entity entity : {all[1], all[2], all[3]}) REQUIRE(world.add<Aim>(entity));
  Entities found;
  world.each<kiln::WithAny<Lit, Asleep>, kiln::WithAny<Foe, Aim>>(
      [&](Entity entity) { found.push_back(entity); });
  CHECK(found == Entities{all[1], all[2]});

  found.clear();
  world.each<kiln::WithAny<Lit, Aim>>([&](Entity entity) {
    found.push_back(entity);
    world.remove<Lit>(all[1]);
    world.remove<Aim>(all[3]);
  });
  CHECK(found == Entities{all[0], all[1]});
}

TEST_CASE("only a Loop stops a loop") {
  World world;
  const int count = GENERATE(5, 200);
  for (int value = 0; value < count; ++value) dot(world, value);
  int visits = 0;
  world.each(
      [&](const Hp& hp) { return ++visits, hp.value == 2 ? kiln::Loop::stop : kiln::Loop::next; });
  CHECK(visits == 3);
  world.each([&](const Hp&) { return ++visits == 0; });
  CHECK(visits == 3 + count);
  CHECK(world.compact());
}

TEST_CASE("each_sorted reads keys first, puts NaN last, and skips what has left") {
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  constexpr float infinity = std::numeric_limits<float>::infinity();
  World world;
  Entities all;
  for (const float rank : {-nan, infinity, 0.0F, -0.0F, nan, -infinity, -2.0F, 1.0F}) {
    REQUIRE(world.add(all.emplace_back(dot(world)), Foe{rank, {}}));
  }
  Entities order;
  int inner = 0;
  run_as<system::Split>(world, [&](system::Split& system) {
    system.each_sorted([](const Foe& foe) { return foe.rank; },
                       [&](Entity entity) {
                         order.push_back(entity);
                         system.get<Foe>(all[1])->rank = -9;
                         system.destroy(all[7]);
                         system.each_sorted([](const Hp& hp) { return hp.value; },
                                            [&] { return ++inner, kiln::Loop::stop; });
                       });
  });
  CHECK(order == Entities{all[5], all[6], all[2], all[3], all[1], all[0], all[4]});
  CHECK(inner == 7);
}

TEST_CASE("none of it allocates") {
  World world;
  Snapshot snapshot{world};
  std::size_t found = 0;
  const auto look = [&](system::Split& system) {
    system.each_sorted<kiln::Changed<Hp>>(
        [](const Hp& hp) { return hp.value; },
        [&](Entity entity) {
          found += system.clone(entity) ? system.find_all<&Aim::who>(entity).size() : 0;
        });
  };
  const std::size_t before = support::allocations();
  const bool made = world.create(prefab::Squad{.number = 4}) && world.add<Foe>(dot(world));
  run_as<system::Split>(world, look);
  snapshot.capture(world);
  const bool moved = world.compact() && world.restore(snapshot);
  const std::size_t after = support::allocations();
  CHECK((made && moved && found == 1));
  CHECK(after == before);
}

}  // namespace
}  // namespace sight
