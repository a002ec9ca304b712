#include "../core/support/allocations.hpp"
#include "reseal.hpp"
#include "support.hpp"

#include <kiln/detail/io/whole_file.hpp>
#include <kiln/detail/watch/process.hpp>
#include <kiln/save.hpp>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <thread>

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using kiln::Vec2;
using kiln::rooms::Pack;
using support::failure;
using support::resealed;
using tests::dungeon::World;

namespace {

using kiln::detail::io::path_of, kiln::detail::io::utf8_of;

#ifdef _WIN32
constexpr const char* awkward_name = "kiln 'café' %rooms% ";
#else
constexpr const char* awkward_name = "kiln \"café\" $rooms ";
#endif

const std::string cure = "; build it again with `kiln rooms`";

std::string replaced(std::string_view original, std::string_view from, std::string_view to) {
  std::string text{original};
  REQUIRE(text.find(from) != std::string::npos);
  return text.replace(text.find(from), from.size(), to);
}

std::string opening_failure(const std::string& bytes) {
  return failure(rooms::Atlas::open<World>(kiln::rooms::Embedded{bytes}));
}

class Folder {
 public:
  Folder() { fs::create_directories(path); }
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  [[nodiscard]] std::string read(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream{path / name, std::ios::binary}.rdbuf();
    return text.str();
  }

  void write(const std::string& name, std::string_view bytes) const {
    std::ofstream{path / name, std::ios::binary} << bytes;
  }

  void edit(const std::string& name, std::string_view from, std::string_view to) const {
    write(name, replaced(read(name), from, to));
  }

  const fs::path path =
      fs::temp_directory_path() /
      path_of(awkward_name + std::to_string(kiln::detail::watch::Process::own_id()));
};

/// A game that was built from a copy of the maps, with the pack among them.
struct LiveGame : support::Dungeon {
  LiveGame() {
    fs::copy(path_of(MAPS), folder.path);
    for (std::string_view& word : command) {
      if (word.ends_with(".world")) word = map;
    }
    std::vector<std::string> build{command.begin(), command.end()};
    build.insert(build.end(), {"-o", file});
    kiln::detail::watch::Process compiler;
    REQUIRE(compiler.start(build));
    while (compiler.is_running()) std::this_thread::sleep_for(10ms);
    bytes = folder.read("built.pack");
  }

  [[nodiscard]] kiln::rooms::Embedded embedded() const { return {bytes, file, command}; }

  template <class Condition>
  static void wait_until(Condition condition) {
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!condition()) {
      if (std::chrono::steady_clock::now() > deadline) FAIL("the watcher saw nothing");
      std::this_thread::sleep_for(10ms);
    }
  }

  static kiln::Result<Pack> next(kiln::rooms::Watcher& watcher) {
    std::optional<kiln::Result<Pack>> news;
    wait_until([&] { return (news = watcher.poll()).has_value(); });
    return std::move(news).value_or(kiln::Error{"nothing"});
  }

  /// Starting the compiler allocates, so this also shows that it was not started.
  void check_idle(kiln::rooms::Watcher& watcher) {
    const std::size_t before = support::allocations();
    bool refreshed = false;
    for (int frame = 0; frame < 15; ++frame) {
      refreshed |= atlas.refresh(watcher, world);
      std::this_thread::sleep_for(10ms);
    }
    const std::size_t after = support::allocations();
    CHECK(after == before);
    CHECK_FALSE(refreshed);
  }

  Folder folder;
  std::string map = utf8_of(folder.path / "dungeon.world");
  std::string file = utf8_of(folder.path / "built.pack");
  std::vector<std::string_view> command{dungeon::pack.command.begin(), dungeon::pack.command.end()};
  std::string bytes;
};

}  // namespace

TEST_CASE("a pack holds what its maps said") {
  const Pack pack = support::pack_of(dungeon::pack);
  REQUIRE(pack.rooms().size() == 2);
  REQUIRE(pack.images().size() == 1);
  CHECK(pack.images()[0].bytes.starts_with("\x89PNG"));
  CHECK(pack.room("attic") == nullptr);

  const kiln::rooms::Room& cellar = *pack.room("cellar");
  CHECK(cellar.bounds == kiln::rooms::Rect{{0, 0}, {64, 48}});
  CHECK(cellar.order == kiln::rooms::RenderOrder::left_up);
  CHECK(cellar.property("title") == "The cellar");
  CHECK(cellar.spot("gate") == kiln::rooms::Rect{{16, 16}, {16, 16}});
  CHECK_FALSE(cellar.spot(""));
  CHECK(cellar.object(3)->type == "Bat");
  CHECK(cellar.object(3)->spawns);
  CHECK(cellar.object(99) == nullptr);
  CHECK(pack.room("yard")->spot("well") == cellar.spot("gate"));
  CHECK(pack.room("yard")->object(2)->tile == cellar.tileset("tiles")->find(1));

  REQUIRE(cellar.layers.size() == 4);
  const kiln::rooms::Layer& floor = cellar.layers[0];
  CHECK(floor.cell(0, 1).flips() == kiln::rooms::Flips{.horizontal = true});
  CHECK(cellar.tile(floor.cell(0, 0)) == nullptr);
  CHECK(cellar.tile(floor.cell(-1, 1)) == nullptr);
  CHECK(cellar.tile({5}) == nullptr);
  const kiln::rooms::Tile& water = *cellar.tile(floor.cell(0, 1));
  CHECK(water.source == kiln::rooms::Area{48, 0, 16, 16});
  for (const auto& [time, id] : {std::pair{0U, 3U}, {99, 3}, {100, 0}, {149, 0}, {150, 3}}) {
    CHECK(water.at(time).id == id);
  }

  const kiln::rooms::Layer& mist = cellar.layers[2];
  CHECK((mist.front && mist.repeats_x && !mist.repeats_y));
  CHECK(mist.opacity == 0.5F);
  CHECK(mist.parallax == Vec2{2, 1});
  CHECK(cellar.layers[3].decorations.at(0).corner == Vec2{5, -6});
  CHECK(cellar.layers[3].decorations.at(0).tile == &water);
}

TEST_CASE("an animation rests on a frame that has no duration") {
  const kiln::rooms::Tile shut{.id = 1, .type = "", .source = {}, .frames = {}};
  kiln::rooms::Tile ajar = shut;
  kiln::rooms::Tile door = shut;
  door.frames = {{&shut, 100}, {&ajar, 100}, {&door, 0}};
  CHECK(&door.at(99) == &shut);
  CHECK(&door.at(199) == &ajar);
  for (const unsigned time_ms : {200U, 250U, 1'000'000U}) CHECK(&door.at(time_ms) == &door);

  door.frames = {{&shut, 100}, {&ajar, 0}, {&door, 100}};
  CHECK(&door.at(150) == &ajar);
  CHECK(&door.at(250) == &ajar);
}

TEST_CASE("a file that is no good pack is refused by name") {
  const Folder folder;
  const std::string path = utf8_of(folder.path / "a.pack");
  const auto opened = [&](std::string_view bytes) {
    folder.write("a.pack", bytes);
    return failure(Pack::open(path));
  };
  CHECK(failure(Pack::open(path)) == "cannot read " + path + ": No such file or directory");
  CHECK(failure(Pack::open(utf8_of(folder.path))).starts_with("cannot read "));

  const std::string good{dungeon::pack.bytes};
  const std::string damaged = path + " is damaged: ";
  CHECK(opened(good) == "no failure");
  CHECK(opened("") == path + " is not a pack; `kiln rooms` makes one from maps");
  CHECK(opened(good.substr(0, 100)) == damaged + "it ends too soon" + cure);
  CHECK(opened(good + '\n') == damaged + "bytes are left over" + cure);
  CHECK(opened(replaced(good, "The", "A\n ")) == damaged + "its checksum is wrong" + cure);
  CHECK(opened(replaced(good, "PACK\2", "PACK\1")) ==
        path + " has version 1 and this Kiln reads 2" + cure);
}

TEST_CASE("every cut and every changed byte is refused") {
  const std::string good{dungeon::edited.bytes};
  std::size_t accepted = 0;
  for (std::size_t index = 0; index < good.size(); ++index) {
    std::string changed = good;
    changed[index] ^= '\x10';
    for (const std::string& bad : {changed, resealed(good.substr(0, index))}) {
      if (Pack::from_bytes(bad)) ++accepted;
    }
  }
  CHECK(accepted == 0);
}

TEST_CASE("a pack from another schema is refused") {
  const auto changed = [](std::string_view from, std::string_view to) {
    return opening_failure(resealed(replaced(dungeon::pack.bytes, from, to)));
  };
  const std::string stale = "the pack is stale: ";
  CHECK(changed("Lamp", "Lump") == stale + "the schema has no prefab Lump" + cure);
  CHECK(changed("hp:i32", "hp:u32") == stale + "the parameters of Bat have changed" + cure);
  CHECK(changed("coin,key", "key,coin") == stale + "the parameters of Chest have changed" + cure);

  using namespace std::string_view_literals;
  CHECK(changed("\3\0\0\0old"sv, "\11\0\0\0old"sv) ==
        "the pack is damaged: arguments do not fit Chest" + cure);
}

TEST_CASE_METHOD(support::Dungeon, "a save keeps rooms that are off or half spawned") {
  const Folder folder;
  const std::string path = utf8_of(folder.path / "game.save");
  rooms::switch_off(world, atlas.spawn(world, "yard").value());
  const kiln::Entity room = atlas.spawn(world, "cellar", {.budget = 1}).value();
  REQUIRE(kiln::save(world, path));
  REQUIRE(atlas.resume(world, room));

  support::Dungeon later;
  REQUIRE(kiln::load(later.world, path));
  CHECK(later.world.count<rooms::Room>() == 1);
  const kiln::Entity loaded = later.world.first<rooms::Room>();
  REQUIRE(later.atlas.resume(later.world, loaded));
  CHECK(later.get<tests::dungeon::Link>(loaded, 1).to == later.object(loaded, 2));
  CHECK(later.world.hash() == world.hash());
  rooms::switch_on(later.world, later.world.first<rooms::Off>());
  CHECK(later.world.count<rooms::Off>() == 0);
}

TEST_CASE_METHOD(LiveGame, "a running game takes a changed map, and outlives a bad one") {
  kiln::rooms::Watcher watcher{embedded()};
  const kiln::Entity room = atlas.spawn(world, "cellar").value();
  check_idle(watcher);

  folder.edit("cellar.tmx", R"("hp" type="int" value="5")", R"("hp" type="int" value="66")");
  wait_until([&] { return atlas.refresh(watcher, world); });
  CHECK(get<tests::dungeon::Health>(room, 3).hp == 66);
  check_idle(watcher);

  // The mistake is in a file that the game has never heard of.
  folder.write("new.tsx", "<tileset");
  folder.edit("cellar.tmx", "tiles.tsx", "new.tsx");
  CHECK(failure(next(watcher)) == "the maps did not compile");
  check_idle(watcher);
  folder.write("new.tsx", replaced(folder.read("tiles.tsx"), R"("100")", R"("7")"));
  CHECK(next(watcher).value().room("cellar")->tile({4})->frames.at(0).duration_ms == 7);

  CHECK(folder.read("built.pack") == bytes);
  for (const auto& entry : fs::directory_iterator{folder.path}) {
    CHECK_FALSE(entry.path().filename().string().starts_with("built.pack."));
  }
}

TEST_CASE_METHOD(LiveGame, "the watcher sees images, and decorations that are new") {
  kiln::rooms::Watcher watcher{embedded()};
  folder.write("yard.decor", folder.read("cellar.decor"));
  CHECK(next(watcher).value().room("yard")->layers.size() == 2);

  const std::string image = folder.read("tiles.png");
  folder.write("tiles.png", image.substr(0, 40));
  CHECK_FALSE(next(watcher));
  folder.write("tiles.png", image + "more");
  CHECK(next(watcher).value().images()[0].bytes == image + "more");
}

TEST_CASE_METHOD(LiveGame, "the watcher of an installed game is silent") {
  fs::remove(path_of(file));
  kiln::rooms::Watcher watcher{embedded()};
  fs::remove_all(folder.path);
  check_idle(watcher);
}

TEST_CASE_METHOD(LiveGame, "the watcher says when the compiler is gone") {
  command[0] = "./no such python";
  kiln::rooms::Watcher watcher{embedded()};
  fs::remove(folder.path / "yard.tmx");
#ifdef _WIN32
  CHECK(failure(next(watcher)).starts_with("cannot run ./no such python: File not found"));
#else
  CHECK(failure(next(watcher)) == "cannot run ./no such python: No such file or directory");
#endif
  check_idle(watcher);
}
