// Groups, by example. The model test tries them under every sort of change.
#include <kiln/testing/catch.hpp>

#include <herd/world.hpp>
#include <kiln/jobs.hpp>
#include <kiln/save.hpp>
#include <kiln/timeline.hpp>
#include <loose_herd/world.hpp>

#include <algorithm>
#include <numeric>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace herd {
namespace {

using kiln::Entity;
using Numbers = std::vector<int>;

Numbers changed_places;
Numbers sorted_places;

/// Sheep at 0, 1, 2 and so on.
std::vector<Entity> flock(World& world, int count) {
  std::vector<Entity> made;
  made.reserve(static_cast<std::size_t>(count));
  for (int x = 0; x < count; ++x) made.push_back(world.create(prefab::Sheep{x}).value());
  return made;
}

template <class... Filters>
Numbers movers(const World& world) {
  Numbers places;
  world.each<Filters...>([&](const Place& place, const Pace&) { places.push_back(place.x); });
  return places;
}

/// Swaps the first and the last in the group, and changes nothing else.
void shuffle(World& world, const std::vector<Entity>& sheep) {
  world.remove<Pace>(sheep.front());
  world.add<Pace>(sheep.front());
}

std::vector<std::byte> bytes_of(const auto& world) {
  std::vector<std::byte> bytes;
  kiln::save(world, bytes).value();
  return bytes;
}

}  // namespace

void system::Walk::run() {
  each_parallel([](Place& place, const Pace& pace) { place.x += pace.dx; });
}

void system::Track::run() {
  changed_places = sorted_places = {};
  each<kiln::Changed<Place>>([](const Place& at, const Pace&) { changed_places.push_back(at.x); });
  each_sorted([](const Pace& pace) { return pace.dx; },
              [](const Place& at) { sorted_places.push_back(at.x); });
}

TEST_CASE("a new member of a group goes last, and the last takes the place of one that leaves") {
  World world;
  const std::vector<Entity> sheep = flock(world, 5);
  world.destroy(sheep[1]);
  CHECK(movers(world) == Numbers{0, 4, 2, 3});
  world.remove<Pace>(sheep[0]);
  CHECK(movers(world) == Numbers{3, 4, 2});
  CHECK(world.get<Place>(sheep[0])->x == 0);
  world.add<Pace>(sheep[0]);
  world.add(sheep[4], Place{40});
  CHECK(movers(world) == Numbers{3, 40, 2, 0});
  CHECK(world.get<Place>(sheep[0]) == world.get<Place>(sheep[3]) + 3);
  CHECK((std::ostringstream{} << world.dump(sheep[4])).str().find("40") != std::string::npos);

  Numbers by_handle;
  world.each([&](const Place& place, const Pace* /*pace*/) { by_handle.push_back(place.x); });
  CHECK(by_handle == Numbers{0, 2, 3, 40});
}

TEST_CASE("nothing in a group moves inside a loop, though changes show at once") {
  World world;
  const std::vector<Entity> sheep = flock(world, 5);
  const Place* const last = world.get<Place>(sheep[4]);
  Numbers visited;
  std::uint64_t hash_inside = 0;
  world.each([&](const Place& place, const Pace&) {
    visited.push_back(place.x);
    if (place.x != 0) return;
    world.destroy(sheep[0]);
    world.remove<Pace>(sheep[2]);
    world.create(prefab::Sheep{9}).value();
    CHECK(world.get<Place>(sheep[4]) == last);
    CHECK(movers(world) == Numbers{1, 3, 4, 9});
    hash_inside = world.hash();
  });
  CHECK(visited == Numbers{0, 1, 3, 4});
  CHECK(movers(world) == Numbers{4, 1, 3, 9});
  CHECK(world.hash() == hash_inside);
}

TEST_CASE("a failed call leaves a group's order as it was") {
  World world;
  const Entity shepherd = world.create(prefab::Shepherd{}).value();
  const Entity walker = world.create().value();
  world.add(walker, Place{7});
  shuffle(world, flock(world, 5));
  const Numbers before = movers(world);

  CHECK_FALSE(world.add<Rider>(walker));  // after the Pace that it requires has made a member
  CHECK_FALSE(world.clone(shepherd));
  {
    kiln::Transaction tx{world};
    tx.create(prefab::Sheep{8});
    tx.create(prefab::Sheep{9});
    CHECK(movers(world).size() == before.size() + 2);
  }
  CHECK(movers(world) == before);
}

TEST_CASE("a rollback inside a later loop frees a packed slot for the next entity") {
  World world;
  flock(world, 2);
  std::optional<kiln::Transaction<World>> tx;
  world.each([&](const Place&, const Pace&) {
    tx.emplace(world).create(prefab::Sheep{8});
    return kiln::Loop::stop;
  });
  world.each([&](const Place&, const Pace&) {
    tx.reset();
    world.create(prefab::Sheep{9}).value();
    return kiln::Loop::stop;
  });
  CHECK(movers(world) == Numbers{0, 1, 9});
  CHECK(world.validate());
}

TEST_CASE("a group's order is hashed, compared, snapshotted, saved and kept by compaction") {
  World world;
  World plain;
  const std::vector<Entity> sheep = flock(world, 5);
  flock(plain, 5);
  shuffle(world, sheep);
  const Numbers order{4, 1, 2, 3, 0};
  REQUIRE(movers(world) == order);
  CHECK(world.hash() != plain.hash());
  std::ostringstream said;
  CHECK(kiln::differences(world, plain, said) == 1);
  CHECK(said.str() == "Movers members[0]: #4.0, #0.0\n");

  SECTION("a snapshot") { REQUIRE(plain.restore(Snapshot{world})); }
  SECTION("a save") { REQUIRE(kiln::load(plain, bytes_of(world))); }
  CHECK(movers(plain) == order);
  CHECK(plain.hash() == world.hash());

  world.remove<Pace>(sheep[0]);
  REQUIRE(world.compact());
  CHECK(movers(world) == Numbers{4, 1, 2, 3});
}

TEST_CASE("saves load when a group is added to a schema or removed from it") {
  World world;
  shuffle(world, flock(world, 5));
  loose_herd::World loose;
  kiln::LoadReport report;
  REQUIRE(kiln::load(loose, bytes_of(world), report));
  CHECK(report.dropped.empty());
  CHECK(loose.count<loose_herd::Pace>() == 5);

  loose.add(loose.create().value(), loose_herd::Place{7});
  REQUIRE(kiln::load(world, bytes_of(loose)));
  CHECK(movers(world) == Numbers{0, 1, 2, 3, 4});
  CHECK(world.count<Place>() == 6);
  CHECK(world.validate());
}

TEST_CASE("a save of format version 3 keeps its groups' order") {
  World world;
  REQUIRE(kiln::load(world, KILN_FIXTURES "/grouped.sav"));
  CHECK(movers(world) == Numbers{4, 1, 2, 3, 0, 0, 0});
  CHECK(world.get<Name>(world.first<Name>())->text == "Fly of the long green valley");
}

TEST_CASE("a grouped pool keeps its capacity, its holders' order and the memory that it owns") {
  World world;
  const auto name = [](int number) { return std::string(40, static_cast<char>('a' + number)); };
  const std::vector<Entity> pets = flock(world, 5);
  for (int number = 0; number < 4; ++number) {
    const Entity pet = pets[static_cast<std::size_t>(number)];
    world.add<Tame>(pet);
    world.add(pet, Name{name(number)}).value();
  }
  CHECK_FALSE(world.add(pets[4], Name{}));
  world.remove<Tame>(pets[0]);
  world.destroy(pets[1]);
  Snapshot inside{world};
  world.each([&](const Name&) {
    world.remove<Name>(pets[2]);
    world.add(pets[2], Name{name(9)}).value();
    world.remove<Tame>(pets[3]);
    world.add<Tame>(pets[0]);
    inside.capture(world);
    return kiln::Loop::stop;
  });
  const std::uint64_t hash = world.hash();
  world.clear();
  REQUIRE(world.restore(inside));

  CHECK(world.hash() == hash);
  CHECK(std::ranges::equal(world.holders<Name>(), std::array{pets[0], pets[3], pets[2]}));
  CHECK(world.get<Name>(pets[3])->text == name(3));
  std::vector<std::string> names;
  world.each<kiln::With<Tame>>([&](const Name& pet) { names.push_back(pet.text); });
  CHECK(names == std::vector{name(9), name(0)});
}

TEST_CASE("a clone joins its groups") {
  World world{{.Rider = 2}};
  const Entity original = world.create(prefab::Shepherd{}).value();
  world.get<Place>(original)->x = 6;
  const Entity copy = world.clone(original).value();
  CHECK(movers(world) == Numbers{6, 0, 6, 0});
  std::vector<Entity> followed;
  world.each([&](const Bell& bell) { followed.push_back(bell.follows); });
  CHECK(followed == std::vector{original, copy});
}

TEST_CASE("a group's query skips hidden entities, and first agrees with it") {
  World world;
  const std::vector<Entity> sheep = flock(world, 4);
  for (const std::size_t index : {2U, 3U, 0U}) world.add<Bell>(sheep[index]);
  CHECK(world.first<Bell>() == sheep[2]);
  world.add<Asleep>(sheep[2]);
  CHECK(world.first<Bell>() == sheep[3]);
  CHECK(movers(world) == Numbers{0, 1, 3});
  CHECK(movers<kiln::With<Asleep>>(world) == Numbers{2});
  world.add<Tame>(sheep[1]);
  world.remove<Bell>(sheep[3]);
  CHECK(movers<kiln::WithAny<Bell, Tame>>(world) == Numbers{0, 1});
}

TEST_CASE("a group is watched and sorted like any other store") {
  World world;
  const std::vector<Entity> sheep = flock(world, 128);
  shuffle(world, sheep);
  world.run<system::Track>();
  CHECK(changed_places == movers(world));
  CHECK(std::ranges::is_sorted(sorted_places));  // ties go by handle

  world.get<Place>(sheep[0])->x = -1;
  world.get<Place>(sheep[70])->x = -2;
  world.run<system::Track>();
  CHECK(changed_places == Numbers{-2, -1});
  world.run<system::Track>();
  CHECK(changed_places.empty());
}

TEST_CASE("each_parallel visits each member of a group once, settled or not") {
  World world;
  const std::vector<Entity> sheep = flock(world, 300);
  kiln::JobRunner jobs{3};
  world.run<system::Walk>(jobs);
  world.each([&](Entity /*any*/) {
    world.destroy(sheep[299]);
    world.create(prefab::Sheep{300}).value();
    world.run<system::Walk>(jobs);
    return kiln::Loop::stop;
  });
  Numbers expected(300);
  std::iota(expected.begin(), expected.end(), 2);
  CHECK(movers(world) == expected);
}

}  // namespace herd
