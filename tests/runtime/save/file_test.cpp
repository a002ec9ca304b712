// Saves on the disk, on any system.
#include <kiln/detail/io/whole_file.hpp>

#include <atomic>
#include <fstream>
#include <future>

#include "../core/support/allocations.hpp"
#include "disk.hpp"

using namespace scene;
using kiln::detail::io::utf8_of;

TEST_CASE_METHOD(Disk, "two who save to one path at once never mix their bytes") {
  std::atomic<int> failures = 0;
  const auto keep_saving = [&](const release::World& world) {
    for (int count = 0; count < 15; ++count) failures += kiln::save(world, path) ? 0 : 1;
  };
  const std::array hashes = {small.hash(), large.hash()};
  {
    const auto one = std::async(std::launch::async, keep_saving, std::cref(small));
    const auto other = std::async(std::launch::async, keep_saving, std::cref(large));
    for (int count = 0; count < 15; ++count) {
      const std::uint64_t found = hash_on_disk();
      CHECK((found == hashes[0] || found == hashes[1]));
    }
    one.wait();
    other.wait();
  }
  CHECK(failures == 0);
  CHECK(files() == 1);
}

TEST_CASE_METHOD(Disk, "a file holds a buffer's bytes, and writing it allocates nothing") {
  const std::size_t before = support::allocations();
  const bool saved = kiln::save(large, path).has_value();
  CHECK(support::allocations() == before);
  CHECK(saved);

  Bytes bytes(fs::file_size(path));
  std::ifstream{path, std::ios::binary}.read(reinterpret_cast<char*>(bytes.data()),
                                             static_cast<std::streamsize>(bytes.size()));
  CHECK((bytes == bytes_of(large)));
}

TEST_CASE_METHOD(Disk, "any usual kind of path will do") {
  const std::string text = utf8_of(path);
  const std::string longer = text + "!";
  const auto round_trip = [&](const auto& where) {
    fs::remove(path);
    return kiln::save(small, where) && fs::exists(path) && kiln::load(reader, where);
  };
  CHECK(round_trip(text));
  CHECK(round_trip(text.c_str()));
  CHECK(round_trip(std::string_view{longer}.substr(0, text.size())));
  CHECK(round_trip(path.u8string()));

  const fs::path home = fs::current_path();
  fs::current_path(folder);
  CHECK(round_trip("slot 1.sav"));
  fs::current_path(home);
}

TEST_CASE_METHOD(Disk, "a path that cannot be used is an error that gives the cause") {
  const std::string nowhere = utf8_of(folder) + '/' + std::string(150, 'x') + "/a.sav";
  for (const auto& [where, cause] : {std::pair<std::string, std::string>{nowhere, "xx/a.sav': "},
                                     {nowhere, "No such file or directory"},
                                     {utf8_of(folder), "not a file"},
                                     {"", "no file name"},
                                     {utf8_of(path) + '\0' + "b", "no file name"},
                                     {std::string(5000, 'x'), "too long"}}) {
    CAPTURE(cause);
    CHECK(says(outcome(kiln::save(small, where)), cause));
    CHECK(says(refusal(small, where), cause));
  }
  CHECK(files() == 1);
}

TEST_CASE_METHOD(Disk, "a huge file is refused without being read") {
  fs::resize_file(path, std::uintmax_t{5} << 30);
  CHECK(says(refusal(small, path), "too large"));
  fs::resize_file(path, 10);
  CHECK(says(refusal(small, path), "slot 1.sav': the save is truncated"));
}
