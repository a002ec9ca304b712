// Saving and loading with one schema. The random test of the same is in core/model.
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "../core/support/allocations.hpp"
#include "checks.hpp"

using namespace release;
using namespace scene;
using kiln::Entity;

namespace {

Bytes fixture() {
  const std::filesystem::path path = u8"" KILN_FIXTURES "/version1.sav";
  Bytes bytes(std::filesystem::file_size(path));
  std::ifstream{path, std::ios::binary}.read(reinterpret_cast<char*>(bytes.data()),
                                             static_cast<std::streamsize>(bytes.size()));
  return bytes;
}

/// Where the text first stands in a save.
std::size_t place_of(const Bytes& bytes, std::string_view text) {
  const auto found = std::ranges::search(bytes, std::as_bytes(std::span{text}));
  REQUIRE_FALSE(found.empty());
  return static_cast<std::size_t>(found.begin() - bytes.begin());
}

}  // namespace

TEST_CASE("the fixture of version 1 loads, with all that it holds") {
  World original;
  const Cast cast{original};
  World world;
  kiln::LoadReport report;
  REQUIRE(outcome(kiln::load(world, KILN_FIXTURES "/version1.sav", report)) == "ok");
  CHECK((report.dropped.empty() && report.restarted.empty() && report.renumbered == 0));
  CHECK(world.validate());
  CHECK(world.hash() == original.hash());

  CHECK(world.get<Missile>(cast.missile)->target == cast.hero);
  CHECK(world.get<Missile>(cast.missile)->victim == cast.fallen);
  const Entity successor = *world.create(prefab::Rock{});
  CHECK(successor == *original.create(prefab::Rock{}));
  CHECK_FALSE(world.alive(cast.fallen));
  CHECK(std::ranges::equal(world.members<list::Followers>(cast.hero),
                           std::array{cast.page, cast.squire}));
  CHECK(std::ranges::equal(world.holders<Bag>(), std::array{cast.page, cast.hero}));
  CHECK(world.get<Bag>(cast.hero)->label == "Zoë's");
  CHECK(std::strlen(world.get<Bag>(cast.hero)->label.c_str()) == 6);
  CHECK(world.get<Brain>(cast.squire)->patrol.current_line() == 2);

  world.run<release::system::Mourn>();
  CHECK(world.resource<Clock>().tick == 1);
  world.run<release::system::Bury>();
  CHECK(world.resource<Clock>().tick == 2);
}

TEST_CASE("the other fixtures of version 1 load") {
  World original;
  const Cast cast{original};
  World world;
  REQUIRE(outcome(kiln::load(world, KILN_FIXTURES "/version1_origins.sav")) == "ok");
  CHECK(world.hash() == original.hash());

  patch::World migrated;
  patch::World patched;
  REQUIRE(kiln::load(migrated, fixture()));
  REQUIRE(outcome(kiln::load(patched, KILN_FIXTURES "/version1_patched.sav")) == "ok");
  CHECK(patched.hash() == migrated.hash());
}

TEST_CASE("a world gives the same bytes whatever its capacities, transients and unused items") {
  World world{{.entities = 5000, .Bag = 2}};
  const Cast cast{world};
  Bag& bag = *world.get<Bag>(cast.hero);
  bag.note = "other";
  bag.label.append(" bag");
  bag.label.resize(6);
  world.get<Voice>(cast.hero)->channel = 5;
  CHECK((bytes_of(world) == fixture()));
}

TEST_CASE("every NaN is saved as the same one, and other floats exactly") {
  const auto saved_with = [](float x, double weight) {
    World world;
    for (int count = 0; count < 70; ++count) world.create(prefab::Rock{.x = x}).value();
    world.add(world.first<Position>(), Record{.weight = weight});
    return bytes_of(world);
  };
  const Bytes usual = saved_with(std::nanf(""), std::nan(""));
  CHECK((saved_with(std::bit_cast<float>(0xFF80'0001), -std::nan("7")) == usual));

  World world;
  for (const float x : {-0.0F, -INFINITY, 1e-45F}) {
    REQUIRE(kiln::load(world, saved_with(x, 0)));
    world.each([&](const Position& position) {
      REQUIRE(std::bit_cast<std::uint32_t>(position.x) == std::bit_cast<std::uint32_t>(x));
    });
  }
}

TEST_CASE("a value that is no enumerator comes back as it was") {
  World world;
  const Cast cast{world};
  world.get<Bag>(cast.hero)->belt[0].item = static_cast<Item>(200);
  const std::uint64_t hash = world.hash();
  REQUIRE(kiln::load(world, bytes_of(world)));
  CHECK(world.hash() == hash);
}

TEST_CASE("saving into a buffer allocates nothing, and one that is too small is left alone") {
  World world;
  const Cast cast{world};
  const std::size_t size = kiln::save_size(world);
  Bytes buffer(size + 10, std::byte{0xAA});
  const Bytes untouched = buffer;

  CHECK(outcome(kiln::save(world, std::span{buffer}.first(size - 1))) ==
        "cannot save: that takes " + std::to_string(size) + " bytes, and the buffer has " +
            std::to_string(size - 1));
  CHECK((buffer == untouched));

  const std::size_t before = support::allocations();
  const kiln::Result<std::size_t> used = kiln::save(world, std::span{buffer});
  CHECK(support::allocations() == before);
  CHECK(*used == size);
  CHECK(buffer[size] == std::byte{0xAA});
  CHECK(kiln::load(world, {buffer.data(), size}));
}

TEST_CASE("a load runs every on_removed, and then every on_added once with the loaded values") {
  World world;
  world.add(*world.create(), Voice{.song = 9}).value();
  world.resource<Clock>().title = "a title that is long enough for the heap";
  hook_calls.clear();
  REQUIRE(kiln::load(world, fixture()));
  CHECK(hook_calls == "-9+3");

  const Entity hero = world.resource<Clock>().hero;
  CHECK(world.get<Voice>(hero)->channel == 103);
  CHECK(world.get<Bag>(hero)->note.empty());
  CHECK(world.resource<Clock>().title == "a title that is long enough for the heap");
  world.clear();
  CHECK(hook_calls == "-9+3-3");
}

TEST_CASE("a hook's refusal in a load leaves no entity, and the hooks paired") {
  World world;
  const Cast cast{world};
  world.add(cast.page, Voice{.song = 4}).value();
  world.get<Voice>(cast.page)->song = 13;
  const Bytes unlucky = bytes_of(world);
  hook_calls.clear();
  CHECK(outcome(kiln::load(world, unlucky)) == "unlucky");
  CHECK(hook_calls == "-3-13+3-3");
  CHECK(world.size() == 0);
  CHECK(world.validate());
}

TEST_CASE("a load is refused inside a loop and a transaction") {
  World world;
  const Cast cast{world};
  world.each([&](const Size&) { CHECK(says(refusal(world, fixture()), "inside a loop")); });
  const kiln::Transaction transaction{world};
  CHECK(says(refusal(world, fixture()), "inside a transaction"));
}

TEST_CASE("every truncation and every damaged byte is refused") {
  World world;
  const Cast cast{world};
  const Bytes whole = fixture();
  std::size_t truncated = 0;
  std::size_t damaged = 0;
  Bytes bytes = whole;
  hook_calls.clear();
  for (std::size_t at = 0; at < whole.size(); ++at) {
    truncated +=
        says(outcome(kiln::load(world, std::span{whole}.first(at))), "truncated") ? 1U : 0U;
    bytes[at] ^= std::byte{1} << (at % 8);
    damaged += kiln::load(world, bytes) ? 0U : 1U;
    bytes[at] = whole[at];
  }
  CHECK(truncated == whole.size() - 1);
  CHECK(damaged == whole.size());
  CHECK(hook_calls.empty());
  CHECK((bytes_of(world) == whole));
}

TEST_CASE("a refusal says what is wrong with the file") {
  World world;
  const Cast cast{world};
  const auto with = [&](std::size_t at, unsigned char byte) {
    Bytes bytes = fixture();
    bytes[at] = std::byte{byte};
    return refusal(world, bytes);
  };
  CHECK(refusal(world, Bytes{}) == "cannot load: the save is empty");
  CHECK(with(0, 'P') == "cannot load: it is not a Kiln save");
  CHECK(says(with(8, 99), "newer Kiln: its format is version 99"));
  CHECK(says(with(15, 0x7F), "too large"));
  CHECK(with(100, 0xFF) == "cannot load: the save is damaged: its checksum is wrong");

  Bytes longer = fixture();
  longer.push_back({});
  CHECK(says(refusal(world, longer), "damaged"));
}

TEST_CASE("a save that contradicts itself is refused, though its checksum is right") {
  World world;
  const Cast cast{world};
  const Bytes whole = fixture();
  const auto with = [&](std::size_t at, std::uint32_t number) {
    Bytes bytes = whole;
    std::memcpy(&bytes[at], &number, sizeof number);
    reseal(bytes);
    return refusal(world, bytes);
  };
  // After a name come an empty `was`, and then a list's count and its members, each with its owner.
  const std::size_t followers = place_of(whole, "Followers") + 9 + 4 + 4;
  const auto slot = kiln::detail::Handle::slot;
  CHECK(says(with(followers, slot(cast.fallen)), "names a dead entity"));
  CHECK(says(with(followers, slot(cast.squire)), "two owners"));
  CHECK(says(with(followers, slot(cast.hero)), "cycle"));
  CHECK(says(with(followers - 4, 0xFFFF'FFFF), "ends too soon"));
  CHECK(says(with(place_of(whole, "Player") + 6 + 4, 0xFF), "a dead entity has a component"));
  CHECK(says(with(place_of(whole, "Mourn") + 5 + 4, 3), "past the last event"));
  CHECK(says(with(place_of(whole, "Mourn"), 0x1B), "not ASCII"));
}

TEST_CASE("a save is refused by a world that has no room for it") {
  const auto refused_by = [](const Capacities& capacities) {
    World world{capacities};
    return refusal(world, fixture());
  };
  CHECK(says(refused_by({.entities = 5}), "it has 6 entities, and the world holds 5"));
  CHECK(says(refused_by({.Bag = 1}), "it has 2 of Bag, and the world holds 1"));
  CHECK(says(refused_by({.Died = 1}), "it has 2 of Died"));
  CHECK(says(refused_by({.Order = 1}), "it has 2 of Order"));
}

TEST_CASE("a world with fewer slots takes everyone, and rewrites the references") {
  World small{{.entities = GENERATE(6U, 7U, 65U, 130U)}};
  kiln::LoadReport report;
  REQUIRE(outcome(kiln::load(small, fixture(), report)) == "ok");
  CHECK(report.renumbered > 0);
  CHECK(small.validate());
  CHECK(small.size() == 6);

  const Entity hero = small.resource<Clock>().hero;
  CHECK(small.has<Player>(hero));
  CHECK(small.get<Missile>(small.first<Missile>())->target == hero);
  CHECK_FALSE(small.get<Missile>(small.first<Missile>())->victim);
  const Entity page = *small.members<list::Followers>(hero).begin();
  CHECK(small.get<Position>(page)->x == 3);
  CHECK(*small.holders<Bag>().begin() == page);
  CHECK(small.get<Position>(*small.members<kiln::Children>(hero).begin())->y == 1);
  while (small.create(prefab::Rock{})) {
  }
  CHECK(small.size() == small.usage()[0].capacity);
  CHECK(small.validate());
}

TEST_CASE("a stale handle stays stale through a smaller world and back") {
  World world;
  std::vector<Entity> all(100);
  for (Entity& entity : all) entity = *world.create();
  for (std::size_t index = 10; index < all.size(); ++index) world.destroy(all[index]);
  world.resource<Clock>().hero = all.back();

  World small{{.entities = 64}};
  REQUIRE(kiln::load(small, bytes_of(world)));
  CHECK(small.alive(all[9]));
  REQUIRE(kiln::load(world, bytes_of(small)));
  while (world.create()) {
  }
  CHECK_FALSE(world.alive(world.resource<Clock>().hero));
}

TEST_CASE("a loaded world compacts when the saved one would have") {
  World world;
  const kiln::CompactionPolicy policy{.every_ticks = 3, .when_out_of_fresh_slots = false};
  CHECK_FALSE(*world.compact_if_due(policy));
  World loaded;
  REQUIRE(kiln::load(loaded, bytes_of(world)));
  CHECK_FALSE(*loaded.compact_if_due(policy));
  CHECK(*loaded.compact_if_due(policy));

  world.destroy(*world.create());
  REQUIRE(kiln::load(loaded, bytes_of(world)));
  CHECK(*loaded.compact_if_due({.every_ticks = 0}));
}
