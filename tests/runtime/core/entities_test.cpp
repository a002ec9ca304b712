// Creation, handles, components, lists, transactions, and changes inside loops.
#include <kiln/testing/catch.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <unordered_set>

#include "schemas/keep.hpp"

using namespace keep;
using kiln::Entity;

TEST_CASE("a world holds exactly its capacity, in any mix of prefabs") {
  World world{{.entities = 100}};
  REQUIRE(world.create(prefab::Knight{}));
  for (int pair = 0; pair < 49; ++pair) REQUIRE((world.create() && world.create(prefab::Rock{})));
  CHECK(world.size() == 100);
  const auto full = state_of(world);
  CHECK(outcome(world.create()) == "entity table is full (100)");
  CHECK(state_of(world) == full);

  world.destroy(world.first<Position>());
  CHECK(outcome(world.create(prefab::Knight{})) == "entity table is full (100)");
  CHECK(world.create(prefab::Sword{}));
}

TEST_CASE("capacities of zero refuse everything") {
  World none{{.entities = 0}};
  CHECK(outcome(none.create()) == "entity table is full (0)");
  CHECK(none.compact());
  CHECK(none.restore(Snapshot{none}));

  World world{{.Inventory = 0, .Died = 0, .Order = 0}};
  const Entity entity = *world.create();
  CHECK(outcome(world.add(entity, Inventory{})) == "pool Inventory is full (0)");
  CHECK(outcome(world.send(entity, Order{})) == "inbox Order is full (0)");
  CHECK_FALSE(world.emit(Died{}));
  CHECK(world.events<Died>().empty());
}

TEST_CASE("two bosses each get a sword of their own") {
  World world;
  const std::array bosses = {*world.create(prefab::Boss{}), *world.create(prefab::Boss{})};
  CHECK(world.size() == 4);
  for (const Entity boss : bosses) {
    const Entity sword = world.get<Brain>(boss)->sword;
    CHECK(world.get<Health>(boss)->hp == 12);
    CHECK(to_vector(world.members<kiln::Children>(boss)) == Entities{sword});
    CHECK(*world.get<Brain>(sword) == Brain{.sword = sword, .friends = {boss}});
  }
}

TEST_CASE("create_many makes all or nothing") {
  World world;
  std::array<Entity, 5> out;
  const auto empty = state_of(world);
  CHECK(outcome(world.create_many(std::array<prefab::Knight, 4>{}, out)) ==
        "pool Voice is full (3)");
  CHECK(outcome(world.create_many(std::vector<prefab::Rock>(6), out)) ==
        "create_many has 6 prefabs but room for 5 handles");
  CHECK(state_of(world) == empty);
  CHECK(out == std::array<Entity, 5>{});

  const std::vector<AnyPrefab> room = {prefab::Rock{7}, prefab::Boss{}};
  REQUIRE(world.create_many(std::span{room}, out));
  CHECK(world.get<Position>(out[0])->x == 7);
  CHECK(world.get<Health>(out[1])->hp == 12);
}

TEST_CASE("add replaces a value, and keeps a holder's place in its pool") {
  World world;
  const Entities rocks = make_rocks(world, 5);
  world.add(rocks[0], Health{}.with_hp(9));
  CHECK(world.get<Health>(rocks[0])->hp == 9);

  for (const std::size_t index : {3U, 0U, 2U, 1U}) REQUIRE(world.add(rocks[index], Inventory{}));
  CHECK(outcome(world.add(rocks[4], Inventory{})) == "pool Inventory is full (4)");
  CHECK(world.add(rocks[3], Inventory{.label = "again"}));
  world.remove<Inventory>(rocks[0]);
  CHECK(world.add(rocks[4], Inventory{}));
  CHECK(to_vector(world.holders<Inventory>()) == Entities{rocks[3], rocks[2], rocks[1], rocks[4]});
  CHECK(world.get<Inventory>(rocks[3])->label == "again");
}

TEST_CASE("a stale or null handle is harmless, though its slot has a new entity") {
  World world;
  const Entity stale = *world.create(prefab::Rock{});
  world.destroy(stale);
  const Entity heir = *world.create(prefab::Rock{});
  REQUIRE(world.link<list::Followers>(*world.create(), heir));
  const auto before = state_of(world);

  for (const Entity gone : {stale, Entity{}}) {
    world.destroy(gone);
    world.remove<Health>(gone);
    world.unlink<list::Followers>(gone);
    world.receive<Order>(gone, [](const Order&) { FAIL("the dead have no messages"); });
    CHECK(outcome(world.add(gone, Frozen{})) == "cannot add Frozen to a dead entity");
    CHECK(outcome(world.send(gone, Order{})) == "cannot send Order to a dead entity");
    CHECK(outcome(world.link<list::Cargo>(gone, heir)) ==
          "cannot link in Cargo: the owner is dead");
    CHECK_FALSE((world.alive(gone) || world.has<Health>(gone) || world.get<Health>(gone)));
    CHECK_FALSE(world.owner<list::Followers>(gone));
  }
  CHECK(state_of(world) == before);
  CHECK(std::unordered_set{stale, heir, Entity{}, heir}.size() == 3);
  STATIC_REQUIRE(sizeof(Entity) == 8);
}

TEST_CASE("a slot that runs out of generations retires") {
  World world{{.entities = 1}};
  const Entity first = *world.create();
  world.destroy(first);
  kiln::detail::Inside::core(world).entities.set_generation(0, 0xFFFF'FFFE);
  for (int life = 0; life < 2; ++life) {
    const Entity entity = *world.create();
    CHECK((entity && entity != first));
    world.destroy(entity);
    CHECK_FALSE(world.alive(entity));
  }
  CHECK(outcome(world.create()) == "entity table is full (1); retired slots: 1");
  CHECK(world.compact());
  CHECK_FALSE(world.create());
  CHECK_FALSE(world.alive(first));
  CHECK(world.validate());
}

TEST_CASE("both sides of a list agree when its head, middle, tail or owner is destroyed") {
  World world;
  const Entity owner = *world.create();
  Entities rocks = make_rocks(world, 3);
  for (const Entity rock : rocks) REQUIRE(world.link<list::Followers>(owner, rock));

  const auto victim = rocks.begin() + GENERATE(0, 1, 2);
  world.destroy(*victim);
  rocks.erase(victim);
  CHECK(to_vector(world.members<list::Followers>(owner)) == rocks);
  CHECK(world.owner<list::Followers>(rocks[1]) == owner);

  REQUIRE(world.link<list::Cargo>(owner, rocks[0]));
  world.destroy(owner);
  CHECK_FALSE(world.alive(rocks[0]));
  CHECK((world.alive(rocks[1]) && !world.owner<list::Followers>(rocks[1])));
  CHECK(world.validate());
}

TEST_CASE("a cycle in one list is refused, and one across two lists dies together") {
  World world;
  const Entity knight = *world.create(prefab::Knight{});
  const Entity sword = world.get<Brain>(knight)->sword;
  const auto before = state_of(world);
  CHECK(outcome(world.link<kiln::Children>(sword, knight)) ==
        "cannot link in Children: that would make a cycle");
  CHECK_FALSE(world.link<list::Cargo>(sword, sword));
  CHECK(state_of(world) == before);

  REQUIRE(world.link<list::Cargo>(sword, knight));
  world.destroy(sword);
  CHECK(world.size() == 0);
}

TEST_CASE("a cascade a million deep needs no stack") {
  World world{{.entities = 1'000'000}};
  const Entity top = *world.create();
  Entity last = top;
  while (const auto next = world.create()) {
    world.link<kiln::Children>(std::exchange(last, *next), *next).value();
  }
  CHECK_FALSE(world.link<kiln::Children>(last, top));
  CHECK(world.validate());
  world.destroy(top);
  CHECK(world.size() == 0);
}

TEST_CASE("a transaction that fails, or is never committed, is undone") {
  World world;
  const Entity captain = *world.create();
  const auto before = state_of(world);
  {
    kiln::Transaction tx{world};
    const Entity knight = tx.create(prefab::Knight{});
    tx.add(knight, Frozen{});
    tx.link<list::Followers>(captain, knight);
    CHECK(world.owner<list::Followers>(knight) == captain);

    SECTION("never committed") { CHECK_FALSE(tx.failed()); }
    SECTION("the first failure is the one reported") {
      tx.add(knight, Voice{.song = -1});
      CHECK_FALSE(tx.create());
      tx.add(Entity{}, Frozen{});
      CHECK(outcome(tx.commit()) == "no such song");
      CHECK(state_of(world) == before);
    }
    SECTION("it touches only its own entities") {
      tx.add(captain, Frozen{});
      CHECK(outcome(tx.commit()) ==
            "a transaction can add to only a living entity that it created");
    }
  }
  CHECK(state_of(world) == before);
}

TEST_CASE("a rollback spares what others made or linked meanwhile") {
  World world;
  Entity kept;
  {
    kiln::Transaction outer{world};
    const Entity ship = outer.create();
    kiln::Transaction inner{world};
    kept = inner.create(prefab::Rock{});
    inner.link<list::Cargo>(ship, kept);
    CHECK(inner.commit());
    CHECK_FALSE(inner.create());
  }
  CHECK((world.size() == 1 && world.alive(kept) && world.validate()));
}

TEST_CASE("a bomb that destroys itself and the next bomb leaves each survivor one visit") {
  World world{{.Inventory = 200}};
  const Entity owner = *world.create();
  const Entities bombs = make_rocks(world, GENERATE(6U, 130U));
  for (const Entity bomb : bombs) {
    REQUIRE((world.link<list::Followers>(owner, bomb) && world.add(bomb, Inventory{})));
  }
  Entities visited;
  const auto explode = [&](Entity bomb) {
    visited.push_back(bomb);
    const auto index = static_cast<std::size_t>(world.get<Position>(bomb)->x);
    if (index % 3 != 0 || index + 1 == bombs.size()) return;
    world.destroy(bomb);
    world.destroy(bombs[index + 1]);
  };
  SECTION("in a query") { world.each<kiln::With<Position>>(explode); }
  SECTION("in a list") { std::ranges::for_each(world.members<list::Followers>(owner), explode); }
  SECTION("in a pool") { std::ranges::for_each(world.holders<Inventory>(), explode); }

  Entities expected;
  for (std::size_t index = 0; index < bombs.size(); ++index) {
    if (index % 3 != 1) expected.push_back(bombs[index]);
  }
  CHECK(visited == expected);
  CHECK(world.validate());
}

TEST_CASE("a loop does not visit what it creates, but a loop begun later inside it does") {
  World world;
  make_rocks(world, 2);
  std::vector<int> inner_visits;
  world.each([&](const Position&) {
    REQUIRE(world.create(prefab::Rock{}));
    inner_visits.push_back(0);
    world.each([&](const Position&) { ++inner_visits.back(); });
  });
  CHECK(inner_visits == std::vector{3, 4});
}

TEST_CASE("what is freed in a loop stays readable and counts against capacity until it ends") {
  World world{{.entities = 2, .Inventory = 1}};
  const Entities rocks = make_rocks(world, 2);
  REQUIRE(world.add(rocks[1], Inventory{.label = "mine"}));
  world.each([&](Entity rock, const Position& position, const Inventory& inventory) {
    world.destroy(rock);
    CHECK(outcome(world.create()) ==
          "entity table is full (2); 1 freed slot waits for the loop or system to end");
    CHECK(outcome(world.add(rocks[0], Inventory{})) ==
          "pool Inventory is full (1); 1 freed slot waits for the loop or system to end");
    CHECK((position.x == 1 && inventory.label == "mine"));
  });
  CHECK(world.add(*world.create(), Inventory{}));
}

TEST_CASE("a rollback inside a later loop leaves that loop's references readable") {
  World world{{.entities = 2, .Inventory = 1}};
  const Entity other = *world.create();
  kiln::Transaction tx{world};
  tx.add(tx.create(prefab::Rock{1}), Inventory{.label = "mine"});
  tx.create();
  world.each([&](const Position& position, const Inventory& inventory) {
    CHECK_FALSE(tx.commit());
    CHECK_FALSE(world.create(prefab::Rock{2}));
    CHECK_FALSE(world.add(other, Inventory{}));
    CHECK((position.x == 1 && inventory.label == "mine"));
  });
  CHECK((world.size() == 1 && world.create() && world.validate()));
}

TEST_CASE("a failure inside a loop gives its capacity back at once") {
  World world;
  make_rocks(world, 1);
  world.each([&](const Position&) {
    const auto before = state_of(world);
    CHECK_FALSE(world.create(prefab::Knight{.song = -1}));
    kiln::Transaction{world}.create(prefab::Knight{});
    CHECK(state_of(world) == before);
  });
}

TEST_CASE("a loop that is left early, or by an exception, has ended") {
  World world{{.entities = 2}};
  const Entities rocks = make_rocks(world, 2);
  REQUIRE(world.link<list::Followers>(rocks[0], rocks[1]));
  const auto destroy_and_throw = [&](Entity rock) {
    world.destroy(rock);
    throw std::runtime_error{"from the body"};
  };
  SECTION("each") { CHECK_THROWS(world.each(destroy_and_throw)); }
  SECTION("members") {
    CHECK_THROWS(
        std::ranges::for_each(world.members<list::Followers>(rocks[0]), destroy_and_throw));
  }
  SECTION("break") {
    for (const Entity rock : world.members<list::Followers>(rocks[0])) {
      world.destroy(rock);
      break;
    }
  }
  CHECK((world.create() && world.compact() && world.validate()));
}

TEST_CASE("a query's parameters and filters say what it visits") {
  World world;
  const Entities rocks = make_rocks(world, 4);
  for (const Entity rock : {rocks[1], rocks[2], rocks[3]}) world.add(rock, Bomb{});
  world.add(rocks[2], Frozen{});
  world.remove<Health>(rocks[3]);

  std::vector<std::pair<float, bool>> seen;
  std::as_const(world).each<kiln::With<Bomb>, kiln::Without<Frozen>>(
      [&](Position position, const Health* health) { seen.emplace_back(position.x, health); });
  CHECK(seen == std::vector<std::pair<float, bool>>{{1, true}, {3, false}});
  CHECK((world.first<Bomb>() == rocks[1] && world.count<Bomb>() == 3 && !world.first<Brain>()));
}

namespace {

// g++ 12.2 can drop the call to a function that only walks arrays of two strides with one index.
[[gnu::noinline]] void add_health_to_x(World& world) {
  world.each([](Position& position, const Health& health) {
    position.x += static_cast<float>(health.hp);
  });
}

[[gnu::noinline]] void add_x_to_wide(kiln::Access<const Position, Padded> access) {
  access.each([](Padded& padded, const Position& position) { padded.wide += position.x; });
}

}  // namespace

TEST_CASE("a query over columns of different strides is not optimised away") {
  World world;
  const Entities rocks = make_rocks(world, 130);
  for (const Entity rock : rocks) world.add(rock, Padded{});
  add_health_to_x(world);
  add_x_to_wide(world);
  CHECK(world.get<Padded>(rocks[0])->wide == 3);
  CHECK(world.get<Padded>(rocks[129])->wide == 132);
}

TEST_CASE("a body gives the same bits whether or not it is compiled for AVX2") {
  const auto bend = [](Position& position, float by) {
    position.x = position.x * by + position.y / 3;  // would round otherwise if it were fused
    position.y = position.y * position.x - by;
  };
  const auto hash_after = [](auto body) {
    World world{{.entities = 1000}};
    const Entities rocks = make_rocks(world, 1000);
    for (const std::size_t gap : {130U, 131U, 700U}) world.destroy(rocks[gap]);
    for (int round = 0; round < 3; ++round) world.each(body);
    return world.hash();
  };
  float by = 0.37F;
  const auto by_value = [bend, by](Position& position) { bend(position, by); };
  const auto by_reference = [bend, &by](Position& position) { bend(position, by); };
  using Term = kiln::detail::Locator<Position>;
  STATIC_REQUIRE(kiln::detail::gains_from_avx2<decltype(by_value), Term> == KILN_AVX2_BODIES);
  STATIC_REQUIRE(!kiln::detail::gains_from_avx2<decltype(by_reference), Term>);
  CHECK(hash_after(by_value) == hash_after(by_reference));
  CHECK(hash_after(by_value) != hash_after([] {}));
}

TEST_CASE("a body with state of its own keeps it, and may change the world in a run") {
  struct Thinner {
    void operator()(Entity entity, Position& position) {
      position.y = static_cast<float>(++visits);
      if (visits == 70) world->destroy(victim);
      CHECK(entity != victim);
    }
    World* world;
    Entity victim;
    int visits = 0;
  };
  World world;
  const Entities rocks = make_rocks(world, 200);
  Thinner thinner{&world, rocks[71]};
  world.each(thinner);
  CHECK((thinner.visits == 199 && world.get<Position>(rocks[199])->y == 199));
}
