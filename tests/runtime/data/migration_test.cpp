// Saves of camp.yaml, loaded by itself and by sequel.yaml.
#include <sequel/world.hpp>

#include <kiln/save.hpp>
#include <kiln/testing/catch.hpp>

#include <functional>
#include <vector>

#include "camp.hpp"

namespace {

const char* const fixture = KILN_FIXTURES "/version2.sav";

/// What the sequel says to the usual save after a change. A refusal must change nothing.
std::string sequel_says(const std::function<void(camp::Bag&, camp::Diary&)>& change) {
  camp::World old;
  const kiln::Entity scout = camp::pitch(old);
  change(*old.get<camp::Bag>(scout), *old.get<camp::Diary>(scout));
  std::vector<std::byte> bytes;
  kiln::save(old, bytes).value();
  sequel::World world;
  const kiln::Result<void> loaded = kiln::load(world, bytes);
  if (loaded) return "ok";
  CHECK(world.size() == 0);
  return std::string{loaded.error().message().substr(std::string_view{"cannot load: "}.size())};
}

}  // namespace

TEST_CASE("the fixture of version 2 loads whole") {
  camp::World expected;
  const kiln::Entity scout = camp::pitch(expected);
  camp::World world;
  kiln::load(world, fixture).value();
  CHECK(*world.get<camp::Bag>(scout) == *expected.get<camp::Bag>(scout));
  CHECK(*world.get<camp::Diary>(scout) == *expected.get<camp::Diary>(scout));
  CHECK(world.hash() == 0x8438'5D96'756A'52B1);  // on every platform
}

TEST_CASE("every container migrates by name") {
  camp::World old;
  const kiln::Entity scout = camp::pitch(old);
  const kiln::Entity mule = std::get<camp::Slow>(old.get<camp::Bag>(scout)->effect).by;
  sequel::World world;
  kiln::LoadReport report;
  kiln::load(world, fixture, report).value();

  using camp::printed;
  CHECK(printed(*world.get<sequel::Bag>(scout)) ==
        "Bag{worn: light, effect: Chill{factor: 0.25, by: " + printed(mule) +
            "}, counts: {light: 2, blade: 1}, prices: {map: 50, light: 30, rope: 20, blade: 10}, "
            "seen: {light, blade}, luck: " +
            printed(kiln::Random{5}) + ", depth: cellar, floors: [cellar, roof], gold: -12, " +
            "friend_of: " + printed(scout) +
            ", tags: {rope, blade}, motto: \"Onward\", kind: vampire}");
  CHECK(printed(*world.get<sequel::Diary>(scout)) ==
        R"(Diary{title: "Notes", path: [{x: 1, y: 2}, {x: 3, y: 4}], )"
        R"(notes: {"a": 1, "b": 2, "é": 3}, ticks: [1, 0]})");
  REQUIRE(report.dropped.size() == 2);
  CHECK(report.dropped[0].name == "Bag.prices.lamp");
  CHECK(report.dropped[1].name == "Bag.prices.fish");
}

TEST_CASE("a container that no longer fits refuses the load") {
  using camp::Item;
  CHECK(sequel_says([](auto& bag, auto&) { bag.effect = camp::Burn{}; }) == "ok");
  CHECK(sequel_says([](auto& bag, auto&) { bag.worn = Item::fish; }) ==
        "Bag.worn[] is fish, which Item no longer has");
  CHECK(sequel_says([](auto& bag, auto&) { bag.effect = camp::Stun{}; }) ==
        "Bag.effect is Stun, which variant<i32; Chill; Burn> no longer has");
  CHECK(sequel_says([](auto& bag, auto&) { bag.counts = {{Item::torch, 1}, {Item::lamp, 2}}; }) ==
        "Bag.counts has two keys that are now both light");
  CHECK(sequel_says([](auto& bag, auto&) { bag.counts.set(Item::rope, 1); }) ==
        "Bag.counts has 3 keys, which do not fit in 2");
  CHECK(sequel_says([](auto& bag, auto&) { bag.seen.insert(Item::fish); }) ==
        "Bag.seen[] is fish, which Item no longer has");
  CHECK(sequel_says([](auto& bag, auto&) { bag.depth = static_cast<camp::Depth>(3); }) ==
        "Bag.depth is 3, which has no name in an enum that has changed");
  CHECK(sequel_says([](auto& bag, auto&) { bag.kind = kiln::Row<camp::table::Foes>{"wolf"}; }) ==
        "Bag.kind is wolf, which the table Foes no longer has");
  CHECK(sequel_says([](auto&, auto& diary) { diary.title = "The long way"; }) ==
        "Diary.title has 12 bytes, which do not fit in string<8>");
  CHECK(sequel_says([](auto&, auto& diary) { diary.path.resize(3); }) ==
        "Diary.path has 3 items, which do not fit in 2");
  CHECK(sequel_says([](auto&, auto& diary) { diary.notes = {{"hello", 1}}; }) ==
        "Diary.notes[].key has 5 bytes, which do not fit in string<4>");
}

TEST_CASE("a migration by hand can read every container") {
  sequel::World world;
  std::string seen;
  const auto read = [&](sequel::World&, const kiln::SavedWorld& saved) -> kiln::Result<void> {
    saved.each("Bag", [&](kiln::Entity, kiln::SavedValue bag) {
      if (bag["worn"].size() == 0) return;
      seen.append(bag["worn"][0].text()).append(bag["effect"].text());
      seen.append(bag["counts"][1]["key"].text()).append(bag["floors"][1].text());
      CHECK_FALSE(bag["effect"]["Burn"]);
      CHECK(bag["effect"]["Slow"]["factor"].as<float>().value() == 0.25F);
      CHECK(bag["prices"]["fish"].as<int>().value() == 50);
      CHECK(bag["dice"].as<kiln::Random>().value() == kiln::Random{5});
    });
    return {};
  };
  kiln::LoadReport report;
  kiln::load(world, fixture, report, read).value();
  CHECK(seen == "torchSlowtorchroof");
}
