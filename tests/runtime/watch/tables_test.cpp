// Designers' tables: reading them, and reloading them while a game runs.
#include <bestiary/world.hpp>
#include <kiln/detail/io/whole_file.hpp>
#include <kiln/detail/watch/process.hpp>
#include <kiln/detail/watch/table_sources.hpp>
#include <kiln/save.hpp>
#include <kiln/table_watcher.hpp>
#include <kiln/testing/catch.hpp>
#include <kiln/timeline.hpp>

#include "../core/support/allocations.hpp"

#include <algorithm>
#include <chrono>
#include <ranges>
#include <sstream>
#include <thread>

void bestiary::system::Chase::run() {
  each([&](Foe& foe) { foe.x += row(foe.kind).speed; });
}

void bestiary::system::Count::run() { ++resource<rows>().count; }

namespace {

namespace fs = std::filesystem;
namespace io = kiln::detail::io;
using namespace std::chrono_literals;
using bestiary::Foe, bestiary::Item, bestiary::Stats, bestiary::World;
using bestiary::table::Foes, bestiary::table::Shop;
using FoeRow = kiln::Row<Foes>;

static_assert(std::ranges::forward_range<kiln::Rows<Foes>>);
static_assert(std::is_same_v<decltype(std::declval<World&>().row(FoeRow{})), const Stats&>);

std::string said(const kiln::Result<void>& result) {
  return result ? "ok" : std::string{result.error().message()};
}

std::string keys(kiln::Access<const Foes> world) {
  std::ostringstream out;
  for (const FoeRow each : world.rows<Foes>()) out << each << ';';
  return out.str();
}

/// A game that was built from a copy of the schema's folder.
struct LiveBestiary {
  LiveBestiary() {
    const fs::path original = io::path_of(sources.files[0]).parent_path();
    fs::copy(original, folder);
    for (std::string_view& word : command) {
      if (word.ends_with("bestiary.yaml")) word = schema_file;
    }
    sources = {built, command, files};
    schema.table_sources = &sources;
    watcher.emplace(schema);
  }

  LiveBestiary(const LiveBestiary&) = delete;
  LiveBestiary& operator=(const LiveBestiary&) = delete;

  ~LiveBestiary() {
    // The tables are the process's, so the next test must be given the first ones back.
    for (const kiln::detail::TableInfo& info : schema.tables) {
      kiln::detail::Table& table = info.get();
      const kiln::detail::Edition* first = &table.edition();
      while (first->previous != nullptr) first = first->previous;
      const std::string_view bytes{first->bytes.begin(), first->bytes.size()};
      // NOLINTNEXTLINE(bugprone-unhandled-exception-at-new): that may well end the test
      table.replace(new kiln::detail::Edition{table.type(), {&bytes, 1}});
    }
    std::error_code ignored;
    fs::remove_all(folder, ignored);
  }

  void edit(const std::string& name, std::string_view from, std::string_view to) const {
    const std::string path = io::utf8_of(folder / name);
    std::string text{io::text_of(io::read_whole(path, 1 << 20).value())};
    REQUIRE(text.find(from) != std::string::npos);
    io::write_whole(path, text.replace(text.find(from), from.size(), to)).value();
  }

  std::string news() {
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (std::chrono::steady_clock::now() < deadline) {
      if (const auto outcome = watcher.value().poll()) return said(*outcome);
      std::this_thread::sleep_for(10ms);
    }
    return "the watcher saw nothing";
  }

  World world;
  kiln::detail::SchemaInfo schema = kiln::detail::Contents<World>::tables;
  kiln::detail::TableSources sources = *schema.table_sources;
  const fs::path folder =
      fs::temp_directory_path() /
      io::path_of("kiln tablés " + std::to_string(kiln::detail::watch::Process::own_id()));
  const std::string schema_file = io::utf8_of(folder / "bestiary.yaml");
  const std::string built = schema_file;  // It need only exist.
  const std::string foes = io::utf8_of(folder / "foes.csv");
  const std::string shop = io::utf8_of(folder / "shop.yaml");
  std::vector<std::string_view> command{sources.command.begin(), sources.command.end()};
  std::vector<std::string_view> files{foes, shop};
  std::optional<kiln::TableWatcher> watcher;
};

}  // namespace

TEST_CASE("rows have their cells' values, and the struct's defaults where a cell is empty") {
  const World world;
  const FoeRow king{"king slime"};
  CHECK(world.row(Foe{}.kind) == Stats{1, 2.5F, {1, 2}, Item::key, {}});
  CHECK(world.row(FoeRow{"slime"}) == Stats{3, 0.5F, {8, 2}, std::nullopt, king});
  CHECK(world.row(FoeRow{}) == Stats{});
  CHECK(world.row(FoeRow{"dragon"}) == Stats{});

  CHECK(world.find_row<Foes>("king slime") == king);
  for (const char* key : {"dragon", "", "ooze", "Bat"}) CHECK_FALSE(world.find_row<Foes>(key));
  CHECK(keys(world) == "bat;slime;king slime;");
  CHECK(world.rows<Foes>()[2] == king);
  CHECK_FALSE(world.rows<Foes>()[3]);

  const auto shop = world.rows<Shop>();
  REQUIRE(shop.size() == 2);
  CHECK(world.row(shop[0]).title.ends_with("inside its string"));
  CHECK(world.row(shop[0]).prices == std::vector<std::uint16_t>{10, 25});
  CHECK(world.row(shop[1]) == bestiary::Offer{});
}

TEST_CASE("a system reads rows, and nothing allocates") {
  World world;
  const kiln::Entity slime = *world.create(bestiary::prefab::Foe{});
  kiln::TableWatcher watcher{world};
  const std::size_t before = support::allocations();
  world.run<bestiary::system::Chase>();
  world.run<bestiary::system::Count>();
  const bool found = world.find_row<Shop>("potion").has_value();
  const bool refreshed = watcher.refresh();
  CHECK(support::allocations() == before);
  CHECK(found);
  CHECK_FALSE(refreshed);
  CHECK(world.get<Foe>(slime)->x == 0.5F);
}

TEST_CASE_METHOD(LiveBestiary, "a saved table is reloaded, and a bad one leaves the old") {
  const Stats& first_bat = world.row(FoeRow{"bat"});
  edit("foes.csv", "bat,1,", "wasp,7,,,,,\nbat,2,");
  CHECK(news() == "ok");
  CHECK(world.row(FoeRow{"bat"}).hp == 2);
  CHECK(world.row(world.find_row<Foes>("wasp").value_or(FoeRow{})).hp == 7);
  CHECK(first_bat.hp == 1);

  edit("shop.yaml", "25", "30");
  edit("foes.csv", "bat,2,", "bat,lots,");
  CHECK(news() == "the tables did not compile");
  edit("bestiary.yaml", "hp: i32", "hp: u32");
  edit("foes.csv", "bat,lots,", "bat,5,");
  CHECK(news() == "the struct Stats has changed since the game was built; build it again");
  CHECK(world.row(FoeRow{"bat"}).hp == 2);
  CHECK(world.row(kiln::Row<Shop>{"potion"}).prices.back() == 25);
}

TEST_CASE_METHOD(LiveBestiary, "a save holds keys, which follow a rename and miss a deleted row") {
  const kiln::Entity foe = *world.create(bestiary::prefab::Foe{});
  std::vector<std::byte> with_slime;
  std::vector<std::byte> with_king;
  REQUIRE(kiln::save(world, with_slime));
  world.get<Foe>(foe)->kind = FoeRow{"king slime"};
  REQUIRE(kiln::save(world, with_king));

  edit("bestiary.yaml", "= slime", "= jelly");
  io::write_whole(foes, "key,hp,was\njelly,9,slime\nbat,1,\n").value();
  REQUIRE(news() == "ok");
  CHECK(keys(world) == "jelly;bat;");
  // What the running game still names stays readable.
  CHECK(world.row(FoeRow{"slime"}).hp == 9);
  CHECK(world.row(world.get<Foe>(foe)->kind).hp == 40);

  CHECK(said(kiln::load(world, with_king)).find("king slime") != std::string::npos);
  REQUIRE(said(kiln::load(world, with_slime)) == "ok");
  CHECK(world.get<Foe>(world.first<Foe>())->kind == FoeRow{"jelly"});
}

TEST_CASE_METHOD(LiveBestiary, "a recording plays only with the tables that it was made with") {
  kiln::Timeline timeline{world, [&] { world.run<bestiary::system::Chase>(); }};
  const std::string file = io::utf8_of(folder / "run.replay");
  REQUIRE(world.create(bestiary::prefab::Foe{}));
  timeline.keep_history({.ticks = 10});
  REQUIRE(timeline.record());
  REQUIRE(timeline.tick());
  REQUIRE(timeline.tick());
  REQUIRE(timeline.save_recording(file));

  const std::uint64_t hash = world.hash();
  edit("shop.yaml", "25", "30");
  REQUIRE(news() == "ok");
  CHECK(world.hash() == hash);
  REQUIRE(timeline.tick());
  CHECK(said(timeline.save_recording(file)) ==
        "the recording ends at tick 2: a table was reloaded");
  CHECK_FALSE(timeline.rewind_to(1));
  CHECK(said(timeline.play(file)).ends_with("it was made with other tables: Shop has changed"));

  // The same values, written in another way.
  edit("shop.yaml", "30", "25");
  edit("foes.csv", "slime,,", "slime,3,");
  REQUIRE(news() == "ok");
  CHECK(said(timeline.play(file)) == "ok");
}
