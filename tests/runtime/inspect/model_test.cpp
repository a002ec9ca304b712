// The inspector's model, with no window.
#include <keep.hpp>
#include <kiln/save.hpp>
#include <kiln/testing/catch.hpp>
#include <studio/art/world.hpp>
#include <tests/dungeon/world.hpp>

#include "model/census.hpp"
#include "model/model.hpp"

#include <malloc.h>

#include <map>
#include <random>

namespace {

using namespace kiln::detail;
using namespace kiln::detail::inspect;
using keep::outcome;
using kiln::Entity;
namespace prefab = keep::prefab;
namespace art = studio::art;

template <class World>
struct Bench {
  explicit Bench(typename World::Capacities capacities = {}, kiln::Rewind rewind = {})
      : world{capacities}, model{host, Inside::core_pointer(world), rewind, 60} {}

  template <class T>
  static constexpr Id id = SchemaOf<World>::template id<T>;

  std::string name(Entity entity) {
    return name_of(model.core().schema, origin_of(model.core(), Handle::slot(entity)));
  }

  std::string found(const Filter& filter) {
    std::string names;
    for (const Slot slot : find_entities(model.core(), filter)) {
      names += name(model.core().entities.handle(slot)) + ";";
    }
    return names;
  }

  bool disturbed() { return std::exchange(state_of(host).disturbance, {}).has_value(); }

  kiln::sdl::Host host;
  World world;
  Model model;
};

using Keep = Bench<keep::World>;

template <class T>
std::byte* bytes_of(T& value) {
  return reinterpret_cast<std::byte*>(&value);
}

template <class T>
T& value_in(const Draft& draft) {
  return *reinterpret_cast<T*>(draft.value());
}

std::size_t heap() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

/// A tick that creates, destroys, moves and sometimes compacts.
void play(Keep& bench, int ticks) {
  keep::World& world = bench.world;
  for (int done = 0; done < ticks; ++done) {
    const std::uint64_t tick = ++world.resource<keep::Clock>().tick;
    world.create(prefab::Rock{static_cast<float>(tick)}).value();
    if (world.size() > 20) world.destroy(world.first<keep::Position>());
    world.run<keep::system::Move>();
    world.compact_if_due({.every_ticks = 7}).value();
    bench.model.after_tick(0);
  }
}

}  // namespace

TEST_CASE("an entity's prefab survives take-overs, compactions and restores") {
  const std::uint32_t capacity = GENERATE(40U, 150U);
  Keep bench{{.entities = capacity, .Inventory = 30, .Voice = 60}};
  keep::World unwatched{{.entities = capacity, .Inventory = 30, .Voice = 60}};
  keep::World& world = bench.world;
  struct Names : std::map<Entity, std::string> {
    void remap(const kiln::Remap& map) {
      for (const auto& [entity, name] : std::exchange(*this, {})) emplace(map(entity), name);
    }
  } expected, captured;
  keep::Snapshot snapshot{world};
  keep::Snapshot unwatched_snapshot{unwatched};
  std::mt19937 dice{capacity};

  const auto create = [&](const std::string& name, const auto&... recipe) {
    const kiln::Result<Entity> made = world.create(recipe...);
    REQUIRE(made.value_or(Entity{}) == unwatched.create(recipe...).value_or(Entity{}));
    if (!made) return;
    expected[*made] = name;
    for (const Entity child : world.members<kiln::Children>(*made)) {
      expected[child] = name + ".sword: Sword";
    }
  };
  for (int step = 0; step < 2500; ++step) {
    const auto roll = dice() % 100;
    const auto index = static_cast<long>(dice() % std::max<std::size_t>(expected.size(), 1));
    const Entity any = expected.empty() ? Entity{} : std::next(expected.begin(), index)->first;
    if (roll < 25) {
      create("Rock", prefab::Rock{});
    } else if (roll < 35) {
      create("Knight", prefab::Knight{});
    } else if (roll < 45) {
      create("Boss", prefab::Boss{});  // with just a Knight's components
    } else if (roll < 50) {
      create("Sword", prefab::Sword{});
    } else if (roll < 55) {
      create("no prefab");
    } else if (roll < 62) {
      for (keep::World* each : {&world, &unwatched}) each->remove<keep::Health>(any);
    } else if (roll < 94) {
      for (keep::World* each : {&world, &unwatched}) each->destroy(any);
    } else if (roll < 97) {
      world.compact(expected).value();
      unwatched.compact().value();
    } else if (roll < 99) {
      snapshot.capture(world);
      unwatched_snapshot.capture(unwatched);
      captured = expected;
    } else {
      world.restore(snapshot).value();
      unwatched.restore(unwatched_snapshot).value();
      expected = captured;
    }
    std::erase_if(expected, [&](const auto& entry) { return !world.alive(entry.first); });
    Names shown;
    for (const auto& entry : expected) shown[entry.first] = bench.name(entry.first);
    if (shown != expected) FAIL("a name is wrong after step " << step);
  }
  CHECK(expected.size() == world.size());
  CHECK(world.usage()[0].peak == capacity);
  CHECK(world.hash() == unwatched.hash());
  CHECK_FALSE(Inside::core(unwatched).origins.recording());
}

TEST_CASE("a prefab that was not recorded is shown as a guess") {
  keep::World other{{.entities = 8}};
  const Entity rock = *other.create(prefab::Rock{});
  const Entity sword = *other.create(prefab::Sword{});  // which takes over the only block
  Keep bench{{.entities = 8}};
  bench.world.restore(keep::Snapshot{other}).value();

  CHECK(bench.name(rock) == "Rock?");
  CHECK(bench.name(sword) == "Sword?");
  bench.world.remove<keep::Position>(rock);
  CHECK(bench.name(rock) == "Rock?");
  bench.world.destroy(rock);
  CHECK(bench.name(*bench.world.create(prefab::Rock{})) == "Rock");
}

TEST_CASE("prefabs come back from a save that an inspected world made") {
  Keep saved;
  keep::Entities kept = keep::make_rocks(saved.world, 2);
  saved.world.remove<keep::Position>(kept[1]);
  saved.world.create(prefab::Boss{}).value();
  if (GENERATE(false, true)) saved.world.compact().value();
  std::vector<std::byte> bytes;
  kiln::save(saved.world, bytes).value();

  Keep loaded{{.entities = GENERATE(256U, 4U)}};  // The small one renumbers them.
  loaded.model.select(*loaded.world.create(prefab::Sword{}));
  if (GENERATE(false, true)) {
    kiln::load(loaded.world, bytes).value();
  } else {
    kiln::LoadReport report;
    kiln::load(loaded.world, bytes, report, [](keep::World&, const kiln::SavedWorld&) {
      return kiln::Result<void>{};
    }).value();
  }
  CHECK(loaded.found({.words = "rock"}) == "Rock;Rock;");
  CHECK(loaded.found({.words = "lamp"}) == "Boss;");
  CHECK(loaded.found({.words = "voice"}) == "Boss.sword: Sword;");
  CHECK(loaded.model.selected() == Entity{});

  // A world with no inspector loads it too, and its own saves leave prefabs to be guessed.
  keep::World plain;
  kiln::load(plain, bytes).value();
  CHECK(plain.hash() == saved.world.hash());
  CHECK(kiln::save_size(plain) < bytes.size());
  kiln::save(plain, bytes).value();
  kiln::load(loaded.world, bytes).value();
  CHECK(loaded.found({.words = "voice"}) == "Sword?;");
}

TEST_CASE("entities are found by prefab, component and words") {
  Keep bench;
  const Entity rock = *bench.world.create(prefab::Rock{});
  bench.world.create(prefab::Knight{}).value();
  bench.world.add<keep::Frozen>(rock);

  CHECK(bench.found({}) == "Rock;Knight;Knight.sword: Sword;");
  CHECK(bench.found({.kind = bench.model.core().schema.prefabs[Keep::id<prefab::Sword>].kind}) ==
        "Knight.sword: Sword;");
  CHECK(bench.found({.component = Keep::id<keep::Health>}) == "Rock;Knight;");
  CHECK(bench.found({.words = "kNIG"}) == "Knight;Knight.sword: Sword;");
  CHECK(bench.found({.words = " health  -frozen - "}) == "Knight;");
  CHECK(bench.found({.words = "#64"}) == "Knight;");
  CHECK(bench.found({.words = "#"}).empty());

  const Entity bare = *bench.world.create();
  bench.world.add<keep::Health>(bare);
  CHECK(describe(bench.model.core(), bare) == "#192.0 with Health");
  bench.world.destroy(bare);
  CHECK(describe(bench.model.core(), bare) == "#192.0 (dead)");
}

TEST_CASE("the selection follows its entity, and lets go of a dead one") {
  Keep bench;
  keep::World& world = bench.world;
  Model& model = bench.model;
  keep::Entities rocks = keep::make_rocks(world, 5);
  model.select(rocks[3]);
  model.select(rocks[4]);
  model.after_tick(0);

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
  model.after_tick(0);
  CHECK(model.selected() == Entity{});
  model.go_to(1).value();
  CHECK(model.selected() == before);

  world = keep::World{};
  model.after_tick(0);
  CHECK(model.selected() == Entity{});
  model.go_to(1).value();
  CHECK(model.selected() == before);

  world = keep::World{{.entities = 2}};
  CHECK(model.selected() == Entity{});
  CHECK(model.history().size() == 1);
  CHECK(bench.name(*world.create(prefab::Rock{})) == "Rock");
}

TEST_CASE("playing on from a rewound tick repeats the future") {
  Keep bench;
  Model& model = bench.model;
  play(bench, 30);
  const std::uint64_t at_30 = bench.world.hash();
  play(bench, 30);
  const std::uint64_t at_60 = bench.world.hash();
  CHECK_FALSE(bench.disturbed());

  model.go_to(30).value();
  CHECK(bench.world.hash() == at_30);
  CHECK(bench.disturbed());
  model.go_to(60).value();
  CHECK(bench.world.hash() == at_60);
  model.go_to(30).value();
  play(bench, 1);
  CHECK(model.history().size() == 32);
  play(bench, 29);
  CHECK(bench.world.hash() == at_60);

  // An edit replaces its tick and ends the history there.
  model.go_to(30).value();
  model.destroy(bench.world.first<keep::Position>());
  const std::uint64_t edited = bench.world.hash();
  CHECK(edited != at_30);
  model.go_to(0).value();
  model.go_to(60).value();
  CHECK(model.tick() == 30);
  CHECK(bench.world.hash() == edited);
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

TEST_CASE("a tight budget thins the history but keeps its span") {
  Keep bench{{}, {.seconds = 10, .megabytes = 3}};
  const History& history = bench.model.history();
  REQUIRE(history.capacity() > 16);
  REQUIRE(history.capacity() < 60);
  for (int tick = 0; tick < 2000; ++tick) bench.model.after_tick(0);

  CHECK(history.bytes() <= 3 << 20);
  CHECK(history.tick(0) <= 1400);
  CHECK(history.tick(1) > 1400);
  CHECK(history.tick(history.size() - 2) == 1999);
  for (std::size_t index = 1; index < history.size(); ++index) {
    CHECK(history.tick(index) - history.tick(index - 1) <= 90);
  }

  Keep large{{.entities = 100'000}, {.megabytes = 3}};
  large.model.after_tick(0);
  CHECK(large.model.history().bytes() == 0);
  CHECK(outcome(large.model.go_to(0)) == "rewinding is off");
}

TEST_CASE("a snapshot's estimated size is a close upper bound") {
  const std::uint32_t entities = GENERATE(64U, 5000U, 100'000U);
  Keep bench{{.entities = entities, .Inventory = entities / 2, .Order = 999}, {.seconds = 0}};
  const std::size_t before = heap();
  const keep::Snapshot snapshot{bench.world};
  const std::size_t taken = heap() - before;
  if (taken == 0) return;  // A sanitizer has a heap of its own.
  CHECK(snapshot_bytes(bench.model.core()) >= taken);
  CHECK(snapshot_bytes(bench.model.core()) < taken + taken / 10 + 40'000);
}

TEST_CASE("a snapshot has no room for a transient workspace") {
  tests::dungeon::World world;
  const std::size_t before = heap();
  const tests::dungeon::Snapshot snapshot{world};
  CHECK(heap() - before <= snapshot_bytes(Inside::core(world)));
  CHECK(snapshot_bytes(Inside::core(world)) < sizeof(collide::Workspace));
  CHECK(world.restore(snapshot));
}

TEST_CASE("the profile books time and allocations to ticks") {
  Keep bench;
  kiln::Timing& move = bench.model.core().timings[Keep::id<keep::system::Move>];
  move.total_ns += 5000;
  bench.model.after_tick(2);
  bench.model.step();
  move.total_ns += 1'000'000;  // drawing during a pause
  bench.model.ticks_to_run(1);
  move.total_ns += 1000;
  bench.model.after_tick(0);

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

  const Draft knight{Describe<prefab::Knight>::type};
  value_in<prefab::Knight>(knight).song = 7;
  const Entity made = *model.spawn(Keep::id<prefab::Knight>, knight);
  CHECK(hand.take_log() == "+Lamp40 +Voice7");
  twin.create(prefab::Knight{.song = 7}).value();

  const auto add = [&]<class T>(Entity entity, const T& value) {
    const Draft draft{Describe<T>::type};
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
    bench.model.after_tick(0);
    for (Id id = 0; id < components.size(); ++id) bench.model.remove(entity, id);
    CHECK_FALSE(bench.world.has<art::Token>(entity));
    bench.model.go_to(0).value();
    CHECK(bench.world.get<art::Token>(entity)->tracked.id == 9);
    CHECK(bench.world.get<art::Sprite>(entity)->texture != nullptr);
    CHECK(bench.world.validate());
  }
  CHECK(gfx::Tracked::instances == before);
}

TEST_CASE("typed text sets a value exactly, or is refused") {
  const auto type_in = [](const Type& type, std::string_view text) {
    alignas(8) std::array<std::byte, 16> value{};
    const std::string before = text_of(type, value.data());
    const kiln::Result<void> result = parse_into(type, value.data(), text);
    if (!result) CHECK(text_of(type, value.data()) == before);
    return result ? text_of(type, value.data()) : outcome(result);
  };
  CHECK(type_in(i8_type, " -128 ") == "-128");
  CHECK(type_in(i8_type, "128") == "\"128\" is not a whole number from -128 to 127");
  CHECK(type_in(u16_type, "-1") == "\"-1\" is not a whole number from 0 to 65535");
  CHECK(type_in(u8_type, "1.5") == "\"1.5\" is not a whole number from 0 to 255");
  CHECK(type_in(u8_type, "") == "\"\" is not a whole number from 0 to 255");
  CHECK(type_in(u64_type, "18446744073709551615") == "18446744073709551615");
  CHECK(type_in(i64_type, "-9223372036854775808") == "-9223372036854775808");
  CHECK(type_in(f32_type, "+0.1") == "0.1");
  CHECK(type_in(f64_type, "1e-300") == "1e-300");
  CHECK(type_in(f32_type, "1e99") == "\"1e99\" is not a number that an f32 holds");
  CHECK(type_in(f32_type, "nan") == "\"nan\" is not a number that an f32 holds");
  CHECK(type_in(string_type<4>, "%s##") == "%s##");
  CHECK(type_in(string_type<4>, "caf\xC3\xA9") == "the text has 5 bytes, and a string<4> holds 4");

  kiln::String<8> label = "longer";
  parse_into(string_type<8>, bytes_of(label), "ab").value();
  CHECK(std::string_view{label.c_str()} == "ab");
}

TEST_CASE("a dragged number stops at the ends of its range") {
  const auto nudged = [](const Type& type, auto value, int steps) {
    nudge(type, bytes_of(value), steps);
    return value;
  };
  CHECK(nudged(i8_type, std::int8_t{-2}, 5) == 3);
  CHECK(nudged(i8_type, std::int8_t{100}, 500) == 127);
  CHECK(nudged(i64_type, INT64_MIN + 1, -9) == INT64_MIN);
  CHECK(nudged(u32_type, 3U, -9) == 0);
  CHECK(nudged(u64_type, UINT64_MAX - 1, 9) == UINT64_MAX);
  CHECK(nudged(f32_type, 0.5F, 3) == 0.53F);
  CHECK(nudged(f64_type, 100.25, -3) == 97);
}

TEST_CASE("a vector grows with default items and closes its gaps") {
  keep::Inventory bag{.stacks = {{.count = 7}, {.count = 8}}};
  const Type& stacks = Describe<keep::Inventory>::fields[0].type;
  CHECK(spell(stacks) == "vector<Stack; 3>");
  append_item(stacks, bytes_of(bag.stacks));
  CHECK_FALSE(can_append(stacks, bytes_of(bag.stacks)));
  erase_item(stacks, bytes_of(bag.stacks), 0);
  CHECK(bag == keep::Inventory{.stacks = {{.count = 8}, {.count = 1}}});

  art::Caption caption{.lines = {"opaque"}};
  const Type& lines = Describe<art::Caption>::fields[1].type;
  CHECK_FALSE(can_append(lines, bytes_of(caption.lines)));
  CHECK_FALSE(can_erase(lines, bytes_of(caption.lines), 0));
}
