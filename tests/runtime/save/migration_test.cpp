// Saves of release.yaml, loaded with patch.yaml.
#include <algorithm>
#include <map>

#include "checks.hpp"

using namespace patch;
using namespace scene;
using kiln::Entity;

namespace {

using Counts = std::map<std::string, std::size_t>;

Counts counts_of(const std::vector<kiln::LoadReport::Entry>& entries) {
  Counts counts;
  for (const auto& [name, count] : entries) counts[name] = count;
  return counts;
}

struct Patched {
  void load() {
    REQUIRE(outcome(kiln::load(world, bytes_of(old), report)) == "ok");
    REQUIRE(world.validate());
  }

  std::string refused() { return refusal(world, bytes_of(old)); }

  release::World old;
  Cast cast{old};
  World world;
  kiln::LoadReport report;
};

}  // namespace

TEST_CASE_METHOD(Patched, "every value of the fixture keeps its meaning after the patches") {
  world.resource<Options>().volume = 1;
  REQUIRE(outcome(kiln::load(world, KILN_FIXTURES "/version1.sav")) == "ok");
  CHECK(world.validate());

  CHECK(*world.get<Life>(cast.hero) == Life{.armour = 2, .most = 12, .points = -4, .alert = true});
  CHECK(*world.get<Size>(cast.hero) == Size{.w = 24, .h = 16});
  CHECK(*world.get<Position>(cast.hero) == Position{.y = 0, .x = 1.5});
  CHECK(*world.get<Record>(cast.hero) == Record{.weight = 72.5F, .score = 255, .steps = 0x1p60});
  CHECK(*world.get<Missile>(cast.missile) == Missile{.victim = cast.fallen, .target = cast.hero});
  CHECK(*world.get<Bag>(cast.hero) ==
        Bag{.label = "Zoë's",
            .stacks = {{7, 3, Gear::explosive}, {7, 200, Gear::potion}},
            .belt = {{{7, 2, Gear::potion}, {7, 1, Gear::key}, {7, 0, Gear::nothing}}},
            .slots = {5, 6}});
  CHECK(world.get<Bag>(cast.page)->stacks.empty());
  CHECK((world.has<Hero>(cast.hero) && world.has<Shield>(cast.hero)));
  CHECK(world.get<Frozen>(cast.squire)->ticks == 60);
  CHECK(world.get<Voice>(cast.hero)->channel == 103);
  CHECK(world.count<Position>() == 5);
  CHECK(world.count<Magic>() == 0);

  CHECK(world.resource<Time>() == Time{.hero = cast.hero, .tick = 1000});
  CHECK(world.resource<Options>().volume == 8);
  CHECK(std::ranges::equal(world.members<list::Party>(cast.hero),
                           std::array{cast.page, cast.squire}));
  CHECK(std::ranges::equal(world.events<Fell>(),
                           std::array{Fell{9, cast.fallen}, Fell{9, cast.page}}));
  std::vector<int> orders;
  world.receive<Order>(cast.squire, [&](const Order& order) { orders.push_back(order.number); });
  CHECK(orders == std::vector{7, 8});

  // The block of the knights is now the paladins'.
  const Entity paladin = *world.create(prefab::Paladin{});
  CHECK(kiln::detail::Handle::slot(paladin) == kiln::detail::Handle::slot(cast.squire) + 1);
  CHECK_FALSE(world.has<Hero>(paladin));
}

TEST_CASE_METHOD(Patched, "names that were swapped are swapped only once") {
  load();
  const std::uint64_t hash = world.hash();
  REQUIRE(kiln::load(world, bytes_of(world), report));
  CHECK(world.hash() == hash);
  CHECK((report.dropped.empty() && report.restarted.empty()));
}

TEST_CASE_METHOD(Patched, "all that is dropped is reported") {
  load();
  CHECK(counts_of(report.dropped) == Counts{{"Cursed", 1},
                                            {"Mana", 2},
                                            {"Shield.wear", 1},
                                            {"Bag.stacks[].worn", 2},
                                            {"Bag.belt[].worn", 4},
                                            {"Bag.slots[2...]", 4},
                                            {"Weather", 1},
                                            {"Bell", 1},
                                            {"Rivals", 1}});
}

TEST_CASE_METHOD(Patched,
                 "only a routine whose body changed restarts, and it keeps its variables") {
  load();
  CHECK(counts_of(report.restarted) == Counts{{"Brain.guard", 1}});
  Brain& brain = *world.get<Brain>(cast.squire);
  for (int step = 0; step < 5; ++step) {
    brain.patrol.step(world);
    brain.guard.step(world);
  }
  CHECK(brain.patrol.laps == 11);
  CHECK(brain.patrol.bonus == 2);
  CHECK(brain.guard.turns == 101);
}

TEST_CASE_METHOD(Patched, "readers keep their places by name, and a new one sees all that waits") {
  load();
  world.run<patch::system::Mourn>();
  CHECK(world.resource<Time>().tick == 1);
  world.run<patch::system::Bury>();
  CHECK(world.resource<Time>().tick == 2);
  world.run<patch::system::Gossip>();
  CHECK(world.resource<Time>().tick == 2);
  CHECK(world.events<Fell>().empty());
}

TEST_CASE_METHOD(Patched, "a value that no longer fits is an error that names it") {
  world.add(*world.create(), Voice{.song = 1}).value();
  release::Record& record = *old.get<release::Record>(cast.hero);
  release::Bag& bag = *old.get<release::Bag>(cast.hero);
  std::string expected;
  SECTION("too large") {
    record.score = 256;
    expected = "Record.score is 256, which does not fit in u8";
  }
  SECTION("negative") {
    record.score = INT64_MIN;
    expected = "Record.score is -9223372036854775808, which does not fit in u8";
  }
  SECTION("too precise") {
    record.weight = 0.1;
    expected = "Record.weight is 0.1, which does not fit in f32";
  }
  SECTION("past the largest float") {
    record.weight = 1e300;
    expected = "Record.weight is 1e+300, which does not fit in f32";
  }
  SECTION("too many digits") {
    record.steps = (1ULL << 53) + 1;
    expected = "Record.steps is 9007199254740993, which does not fit in f64";
  }
  SECTION("a string") {
    bag.label = "123456789";
    expected = "Bag.label has 9 bytes, which do not fit in string<8>";
  }
  SECTION("a vector") {
    bag.stacks.resize(4);
    expected = "Bag.stacks has 4 items, which do not fit in 3";
  }
  SECTION("an array") {
    bag.slots[3] = 1;
    expected = "Bag.slots has 4 items, which do not fit in 2";
  }
  SECTION("an enumerator") {
    bag.stacks[1].item = release::Item::rope;
    expected = "Bag.stacks[].item is rope, which Gear no longer has";
  }
  SECTION("no enumerator") {
    bag.belt[0].item = static_cast<release::Item>(5);
    expected = "Bag.belt[].item is 5, which has no name in an enum that has changed";
  }
  SECTION("another sort of type") {
    old.add(cast.hero, release::Mood{"calm"});
    expected = "Mood.kind was saved as a string, which its type now cannot hold";
  }
  CHECK(refused() == "cannot load: " + expected);
}

TEST_CASE_METHOD(Patched, "a save of another game is refused") {
  Bytes bytes = bytes_of(old);
  for (const std::string_view name :
       {"Position", "Health", "Size", "Missile", "Bag", "Voice", "Brain"}) {
    *std::ranges::search(bytes, std::as_bytes(std::span{name})).begin() = std::byte{'X'};
  }
  reseal(bytes);
  CHECK(refusal(world, bytes) ==
        "cannot load: the save is from another game: its schema is release, not patch");

  release::World same_game;
  CHECK(kiln::load(same_game, bytes));
}

TEST_CASE_METHOD(Patched, "a hand-written migration runs before the hooks") {
  world.add(*world.create(), Voice{.song = 1}).value();
  hook_calls.clear();
  const auto migrate = [&](World& loaded, const kiln::SavedWorld& saved) {
    CHECK(hook_calls.empty());
    loaded.get<Voice>(cast.hero)->song = 4;
    loaded.add(cast.page, Voice{.song = 5}).value();
    return saved.each("Mana", [&](Entity entity, kiln::SavedValue mana) -> kiln::Result<void> {
      const kiln::Result<int> points = mana["points"].as<int>();
      if (!points) return points.error();
      return loaded.add(entity, Magic{.charges = static_cast<std::uint8_t>(*points / 50)});
    });
  };
  REQUIRE(outcome(kiln::load(world, bytes_of(old), report, migrate)) == "ok");
  CHECK(hook_calls == "-1+4+5");
  CHECK(world.get<Magic>(cast.hero)->charges == 5);
  CHECK(world.get<Magic>(cast.squire)->charges == 2);
  CHECK(world.validate());
}

TEST_CASE_METHOD(Patched, "a hand-written migration that fails changes nothing") {
  world.add(*world.create(), Voice{.song = 1}).value();
  CHECK(refusal(world, bytes_of(old), report, [](World& loaded, const kiln::SavedWorld&) {
          loaded.clear();
          return kiln::Error{"too old"};
        }) == "too old");
  CHECK(report.dropped.empty());

  const auto throws = [](World&, const kiln::SavedWorld&) -> kiln::Result<void> { throw 1; };
  CHECK_THROWS(kiln::load(world, bytes_of(old), report, throws));
  CHECK(world.size() == 1);
}

TEST_CASE("a hand-written migration reads anything by its old name") {
  release::World old;
  const Cast cast{old};
  World world{{.entities = GENERATE(200U, 6U)}};
  kiln::LoadReport report;
  const auto look = [](World& loaded, const kiln::SavedWorld& saved) -> kiln::Result<void> {
    const Entity hero = loaded.first<Hero>();
    CHECK((saved.has("Weather") && !saved.has("Magic")));
    const kiln::SavedValue weather = saved.resource("Weather");
    CHECK(*weather["wind"].as<kiln::Vec2>() == kiln::Vec2{0.5F, -1});
    CHECK(*weather["map"][9][8].as<std::uint8_t>() == 4);
    CHECK(outcome(weather["wind"]["x"].as<int>()) ==
          "x is 0.5, which does not fit in the type asked for");
    CHECK(outcome(weather["rain"]["x"][0].as<int>()) == "the save has no such value: rain");
    CHECK_FALSE(weather["map"][10]);
    CHECK(*saved.resource("Clock")["hero"].as<Entity>() == hero);

    int visits = 0;
    saved.each("Bag", [&](Entity holder, kiln::SavedValue bag) {
      if (holder != hero) return;
      ++visits;
      CHECK(bag["label"].text() == "Zoë's");
      CHECK(bag["stacks"].size() == 2);
      CHECK(bag["stacks"][1]["item"].text() == "blue_potion");
      CHECK(*bag["stacks"][1]["worn"].as<bool>());
      CHECK(*bag["stacks"][1].as<Pile>() == Pile{7, 200, Gear::potion});
    });
    saved.each("Rivals", [&](Entity member, kiln::SavedValue owner) {
      ++visits;
      CHECK(loaded.has<Bag>(member));
      CHECK(loaded.has<Frozen>(*owner.as<Entity>()));
    });
    for (const char* name : {"Cursed", "Bell", "Order", "Unknown"}) {
      saved.each(name, [&](Entity, kiln::SavedValue) { ++visits; });
    }
    CHECK(visits == 6);
    return {};
  };
  CHECK(outcome(kiln::load(world, bytes_of(old), report, look)) == "ok");
}
