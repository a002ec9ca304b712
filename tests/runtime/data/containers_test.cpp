// The containers and kiln::Random, as a game uses them.
#include <kiln/detail/timeline/frame.hpp>
#include <kiln/save.hpp>
#include <kiln/testing/catch.hpp>
#include <kiln/timeline.hpp>

#include <array>
#include <iterator>
#include <vector>

#include "../core/support/allocations.hpp"
#include "camp.hpp"

using camp::Bag;
using camp::Depth;
using camp::Item;
using camp::printed;

TEST_CASE("fields take their defaults, and prefabs their parameters") {
  CHECK(printed(Bag{}) ==
        "Bag{worn: null, effect: Slow{factor: 0.5, by: null}, counts: {}, "
        "prices: {sword: 0, rope: 3, torch: 0, lamp: 0, fish: 0}, seen: {}, dice: " +
            printed(kiln::Random{7}) +
            ", depth: cellar, floors: [cellar, cellar], gold: 0, friend_of: null, tags: [], "
            "motto: \"\", kind: null}");
  CHECK(printed(camp::Diary{}) ==
        R"(Diary{title: "Day one", path: [], notes: {"a": 1, "b": 2}, ticks: []})");
  CHECK(static_cast<int>(Depth::ground) == 0);
  CHECK(static_cast<int>(Depth::roof) == 8);
  CHECK(printed(static_cast<Depth>(-5)) == "Depth(-5)");

  camp::World world;
  const kiln::Entity scout = *world.create(camp::prefab::Scout{.seed = 9, .burn = {4}});
  const Bag& bag = *world.get<Bag>(scout);
  CHECK((bag.worn == Item::torch));
  CHECK((bag.friend_of == scout));
  CHECK(bag.dice == kiln::Random{9});
  CHECK(std::get<camp::Burn>(bag.effect).damage == 4);
  CHECK(*bag.counts.find(Item::fish) == 9);
  CHECK(world.get<camp::Diary>(scout)->title == "Notes");
}

TEST_CASE("a map keeps its keys in order, and refuses what it has no room for") {
  kiln::Map<kiln::String<2>, int, 3> map;
  CHECK(map.set("é", 1));
  CHECK(map.set("z", 2));
  CHECK_FALSE(map.set("long", 0));
  CHECK(map.set("a", 3));
  CHECK_FALSE(map.set("b", 4));
  CHECK(map.set("z", 5));
  std::string order;
  for (const auto& [key, value] : map) order.append(key.view()).append(std::to_string(value));
  CHECK(order == "a3z5é1");
  CHECK(map.find("long") == nullptr);
  CHECK(map.erase("a"));
  CHECK_FALSE(map.erase("a"));
  CHECK(map.erase_if([](const auto& entry) { return entry.second == 5; }) == 1);
  CHECK(map.size() == 1);
  CHECK(*map.find("é") == 1);

  const kiln::Map<Depth, int, 3> depths{{Depth::roof, 1}, {Depth::cellar, 2}};
  CHECK(depths.begin()->first == Depth::cellar);
}

TEST_CASE("a set and an array follow an enum whatever its numbers") {
  static_assert(std::forward_iterator<kiln::EnumSet<Depth>::iterator>);
  kiln::EnumSet<Depth> set{Depth::roof};
  CHECK(set.insert(Depth::cellar));
  CHECK_FALSE(set.insert(Depth::cellar));
  CHECK_FALSE(set.insert(static_cast<Depth>(3)));
  CHECK(std::vector<Depth>(set.begin(), set.end()) == std::vector{Depth::cellar, Depth::roof});
  CHECK(set.erase(Depth::roof));
  CHECK_FALSE(set.contains(Depth::roof));
  CHECK(set.size() == 1);

  kiln::EnumArray<Depth, int> array{};
  array[Depth::roof] = 4;
  CHECK(array.size() == 3);
  CHECK(array.items[2] == 4);
}

TEST_CASE("kiln::Random is PCG32, whatever type is asked for") {
  kiln::Random dice{42};
  CHECK(dice.next() == 0xC2F5'7BD6);
  CHECK(dice.next() == 0x6B07'C4A9);
  CHECK(kiln::Random{} == kiln::Random{0});

  kiln::Random twin = dice;
  CHECK(dice.below(0) == 0);
  CHECK(dice.between(5, 4) == 5);
  CHECK(dice == twin);
  std::array<int, 5> tally{};
  for (int draw = 0; draw < 5000; ++draw) {
    const int number = dice.between(-2, 2) + 2;
    REQUIRE(twin.below(std::uint64_t{5}) == static_cast<std::uint64_t>(number));
    ++tally.at(static_cast<std::size_t>(number));
  }
  for (const int count : tally) CHECK((count > 900 && count < 1100));

  // Without rejection, half of these would fall in the first third.
  int low = 0;
  for (int draw = 0; draw < 3000; ++draw) low += dice.below(3U << 30U) < 1U << 30U ? 1 : 0;
  CHECK((low > 900 && low < 1100));
  using Limits = std::numeric_limits<std::int64_t>;
  CHECK(dice.between(Limits::min(), Limits::max()) != dice.between(Limits::min(), Limits::max()));
  const float fraction = dice.fraction();
  CHECK((fraction >= 0 && fraction < 1));
}

TEST_CASE("bounded containers allocate nothing") {
  camp::World world;
  kiln::Snapshot snapshot{world};
  std::vector<std::byte> buffer(1 << 14);

  const std::size_t before = support::allocations();
  const kiln::Entity mule = *world.create(camp::prefab::Mule{});
  Bag& bag = *world.get<Bag>(mule);
  bag.worn = Item::fish;
  bag.effect = camp::Stun{bag.dice.below(std::uint8_t{9})};
  bag.counts.set(Item::rope, 1);
  bag.seen.insert(Item::lamp);
  const std::uint64_t hash = world.hash();
  snapshot.capture(world);
  const bool worked = kiln::save(world, std::span{buffer}) && world.compact() &&
                      world.restore(snapshot) && world.hash() == hash;
  CHECK(support::allocations() == before);
  CHECK(worked);
}

TEST_CASE("containers in an input go through a frame") {
  namespace timeline = kiln::detail::timeline;
  camp::World world;
  kiln::detail::Core& core = kiln::detail::Inside::core(world);
  camp::Orders sent{.pick = Item::lamp,
                    .cast = kiln::ButtonState{true, true},
                    .marks = {{3, Depth::roof}, {-3, Depth::cellar}},
                    .wants = {Item::rope, Item::fish}};
  world.input<camp::Orders>() = sent;
  std::vector<std::byte> frame(timeline::frame_size(core.schema));
  timeline::pack_frame(core, frame);
  world.input<camp::Orders>() = {.marks = {{1, Depth::roof}}, .wants = {Item::sword}};
  timeline::unpack_frame(core, frame);
  CHECK(world.input<camp::Orders>() == sent);

  timeline::clear_presses(core);
  sent.cast = kiln::ButtonState{true, false};
  CHECK(world.input<camp::Orders>() == sent);
}

TEST_CASE("a difference inside a container is named") {
  camp::World world;
  camp::World other;
  camp::pitch(world);
  const kiln::Entity scout = camp::pitch(other);
  Bag& bag = *other.get<Bag>(scout);
  bag.worn.reset();
  std::get<camp::Slow>(bag.effect).factor = 1;
  bag.prices[Item::rope] = 0;
  std::ostringstream out;
  CHECK(kiln::differences(world, other, out) == 3);
  const std::string start = printed(scout) + " Bag.";
  CHECK(out.str() == start + "worn: torch, null\n" + start + "effect.Slow.factor: 0.25, 1\n" +
                         start + "prices.rope: 20, 0\n");
}
