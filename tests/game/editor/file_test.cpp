#include <fixtures/decor_version1.hpp>
#include <kiln/testing/catch.hpp>

#include "model/decor_file.hpp"
#include "model/decor_text.hpp"

#include <fstream>
#include <random>
#include <sstream>

using namespace editor;
namespace fs = std::filesystem;

namespace {

const std::string theirs = "kiln-decor 1\n\nlayer \"theirs\" front parallax 1 1\n";
const std::string mine = "kiln-decor 1\n\nlayer \"mine\" behind parallax 1 1\n";

void put(const fs::path& path, const std::string& text) {
  std::ofstream{path, std::ios::binary} << text;
}

std::string text_of(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream{path, std::ios::binary}.rdbuf();
  return text.str();
}

struct Folder {
  Folder() {
    fs::create_directories(path);
    put(map, "");
  }
  ~Folder() { fs::remove_all(path); }

  [[nodiscard]] DecorFile edited() const {
    DecorFile file{map};
    file.document().insert_layer(0, {"mine"}).value();
    file.document().commit();
    return file;
  }

  fs::path path = fs::temp_directory_path() / u8"kiln é " += std::to_string(std::random_device{}());
  fs::path map = path / "hall.v2.tmx";
  fs::path decor = path / "hall.v2.decor";
};

}  // namespace

TEST_CASE("a decoration file is written back as it was, comments and all") {
  const std::string_view text = fixtures::decor_version1;
  CHECK(write_decor(read_decor(text, "fixture").value()) == text);
}

TEST_CASE("saving makes the file beside the map, and nothing else") {
  const Folder folder;
  DecorFile file = folder.edited();
  REQUIRE(file.save());
  CHECK(text_of(folder.decor) == mine);
  CHECK_FALSE(file.document().modified());
  CHECK_FALSE(file.follow_disk());
  CHECK(std::distance(fs::directory_iterator{folder.path}, {}) == 2);
}

#ifndef _WIN32  // MinGW's library has no symbolic links.
TEST_CASE("a save replaces the file whole, through a link, and keeps its permissions") {
  const Folder folder;
  const fs::path target = folder.path / "shared";
  constexpr fs::perms permissions =
      fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
  put(target, "kiln-decor 1\n");
  fs::permissions(target, permissions);
  fs::create_symlink(target, folder.decor);
  fs::create_hard_link(target, folder.path / "old");

  REQUIRE(folder.edited().save());
  CHECK(fs::is_symlink(folder.decor));
  CHECK(text_of(target) == mine);
  CHECK(text_of(folder.path / "old") == "kiln-decor 1\n");
  CHECK(fs::status(target).permissions() == permissions);
}
#endif

TEST_CASE("a file that changed meanwhile is replaced only on request") {
  const Folder folder;
  DecorFile file = folder.edited();
  put(folder.decor, theirs);
  CHECK_FALSE(file.follow_disk());
  CHECK_FALSE(file.save());
  CHECK(text_of(folder.decor) == theirs);

  SECTION("overwriting") {
    REQUIRE(file.overwrite());
    CHECK(text_of(folder.decor) == mine);
  }
  SECTION("reloading, which can be undone") {
    REQUIRE(file.reload());
    CHECK(write_decor(file.document().decor()) == theirs);
    CHECK_FALSE(file.document().modified());
    file.document().undo();
    CHECK(write_decor(file.document().decor()) == mine);
  }
  SECTION("saving copies") {
    CHECK(file.save_copy().value().filename() == "hall.v2.decor.mine");
    CHECK(file.save_copy().value().filename() == "hall.v2.decor.mine2");
    CHECK(text_of(folder.path / "hall.v2.decor.mine") == mine);
  }
}

TEST_CASE("a bad or newer file is never replaced") {
  const std::string bad = GENERATE("\nkiln-decor 2\n", "kiln-decor 1\n<<<<<<< HEAD\n");
  const bool bad_from_the_start = GENERATE(false, true);
  const Folder folder;
  if (bad_from_the_start) put(folder.decor, bad);
  DecorFile file = folder.edited();
  put(folder.decor, bad);

  CHECK(file.problem().has_value() == bad_from_the_start);
  CHECK_FALSE(file.save());
  CHECK(file.overwrite().error().message().find("hall.v2.decor:2: ") != std::string_view::npos);
  CHECK(text_of(folder.decor) == bad);
}

TEST_CASE("a file with no unsaved work follows the disk, through bad times") {
  const Folder folder;
  DecorFile file{folder.map};
  put(folder.decor, "nonsense");
  CHECK(file.follow_disk());
  CHECK(file.problem());
  CHECK_FALSE(file.follow_disk());

  put(folder.decor, theirs);
  CHECK(file.follow_disk());
  CHECK_FALSE(file.problem());
  CHECK(write_decor(file.document().decor()) == theirs);
}

TEST_CASE("work that cannot be saved stays unsaved") {
  const Folder folder;
  DecorFile file = folder.edited();
  SECTION("a folder is in the way") { fs::create_directory(folder.decor); }
  SECTION("the map has gone") { fs::remove(folder.map); }
  CHECK_FALSE(file.save());
  CHECK_FALSE(file.overwrite());
  CHECK(file.document().modified());
  CHECK_FALSE(fs::is_regular_file(folder.decor));
}
