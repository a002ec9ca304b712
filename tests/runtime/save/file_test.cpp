// Saves on the disk. The linker sends the layer's system calls through the wrappers below.
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <future>

#include "../core/support/allocations.hpp"
#include "checks.hpp"

namespace fs = std::filesystem;
using namespace scene;

namespace {

enum class Mishap { nothing, error, death, interruption };

/// What happens at which of the calls.
struct Sabotage {
  Mishap mishap = Mishap::nothing;
  std::size_t at = 0;
  std::string calls = {};  // a letter for each
};

thread_local Sabotage* sabotage = nullptr;

bool fails(char call) {
  if (sabotage == nullptr) return false;
  sabotage->calls += call;
  if (sabotage->calls.size() != sabotage->at + 1 || sabotage->mishap == Mishap::nothing)
    return false;
  if (sabotage->mishap == Mishap::death) std::raise(SIGKILL);
  errno = sabotage->mishap == Mishap::error ? ENOSPC : EINTR;
  return true;
}

/// A folder with the save of a small world in it, and a world that takes several writes.
struct Disk {
  Disk() {
    std::string pattern = fs::temp_directory_path() / "kiln é XXXXXX";
    folder = mkdtemp(pattern.data());
    path = folder / "slot 1.sav";
    while (large.create(release::prefab::Rock{.x = static_cast<float>(large.size())})) {
    }
    REQUIRE(outcome(kiln::save(small, path)) == "ok");
  }
  Disk(const Disk&) = delete;
  Disk& operator=(const Disk&) = delete;
  ~Disk() { fs::remove_all(folder); }

  kiln::Result<void> save_large(Sabotage& with) const {
    sabotage = &with;
    const kiln::Result<void> saved = kiln::save(large, path);
    sabotage = nullptr;
    return saved;
  }

  /// The calls of a save that goes well.
  std::string rehearse() const {
    Sabotage none;
    REQUIRE(save_large(none));
    REQUIRE(kiln::save(small, path));
    return none.calls;
  }

  std::uint64_t hash_on_disk() {
    REQUIRE(outcome(kiln::load(reader, path)) == "ok");
    return reader.hash();
  }

  std::ptrdiff_t files() const { return std::distance(fs::directory_iterator{folder}, {}); }

  fs::path folder;
  fs::path path;
  release::World small;
  Cast cast{small};
  release::World large{{.entities = 6000}};
  release::World reader{{.entities = 6000}};
};

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the linker's names
extern "C" {
int __real_open(const char*, int, ...);
int __real_ftruncate(int, off_t);
ssize_t __real_write(int, const void*, std::size_t);
int __real_fsync(int);
int __real_rename(const char*, const char*);

int __wrap_open(const char* path, int flags, ...) {
  va_list more;
  va_start(more, flags);
  const int mode = (flags & O_CREAT) != 0 ? va_arg(more, int) : 0;
  va_end(more);
  return fails('o') ? -1 : __real_open(path, flags, mode);
}

// While it is watched, it takes only part of what it is given.
ssize_t __wrap_write(int file, const void* bytes, std::size_t size) {
  if (sabotage != nullptr && size > 20'000) size = 20'000;
  return fails('w') ? -1 : __real_write(file, bytes, size);
}

int __wrap_ftruncate(int file, off_t size) {
  return fails('t') ? -1 : __real_ftruncate(file, size);
}
int __wrap_fsync(int file) { return fails('s') ? -1 : __real_fsync(file); }
int __wrap_rename(const char* from, const char* to) {
  return fails('r') ? -1 : __real_rename(from, to);
}
}
// NOLINTEND(readability-identifier-naming)

TEST_CASE_METHOD(Disk, "a save is synced, then renamed, and then its folder is synced") {
  const std::string calls = rehearse();
  CHECK(calls.starts_with("otwww"));
  CHECK(calls.ends_with("wsros"));
}

TEST_CASE_METHOD(Disk,
                 "whichever step of a save fails, the old one is whole until the new one is") {
  const std::string calls = rehearse();
  for (std::size_t at = 0; at < calls.size(); ++at) {
    CAPTURE(calls, at);
    Sabotage full{Mishap::error, at};
    const std::string message = outcome(save_large(full));
    CHECK((says(message, "slot 1.sav': ") && says(message, "No space left on device")));
    const bool renamed = at > calls.find('r');
    CHECK(says(message, "it is in place") == renamed);
    CHECK(hash_on_disk() == (renamed ? large : small).hash());
    CHECK(files() == 1);
  }
}

TEST_CASE_METHOD(Disk, "a process that is killed at any step of a save leaves one that loads") {
  const std::string calls = rehearse();
  for (std::size_t at = 0; at < calls.size(); ++at) {
    CAPTURE(calls, at);
    const pid_t child = fork();
    if (child == 0) {
      Sabotage killed{Mishap::death, at};
      std::_Exit(save_large(killed) ? 0 : 1);
    }
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    CHECK((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    CHECK(hash_on_disk() == (at > calls.find('r') ? large : small).hash());

    // The next save is shorter than what the dead one left, and clears that away.
    REQUIRE(kiln::save(small, path));
    CHECK(hash_on_disk() == small.hash());
    CHECK(files() == 1);
  }
}

TEST_CASE_METHOD(Disk, "a signal does not fail a save") {
  const std::string calls = rehearse();
  for (std::size_t at = 0; at < calls.size(); ++at) {
    Sabotage interrupted{Mishap::interruption, at};
    if (calls[at] != 'r') CHECK(outcome(save_large(interrupted)) == "ok");
  }
  CHECK(hash_on_disk() == large.hash());
}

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
  std::ifstream{path}.read(reinterpret_cast<char*>(bytes.data()),
                           static_cast<std::streamsize>(bytes.size()));
  CHECK((bytes == bytes_of(large)));
}

TEST_CASE_METHOD(Disk, "any usual kind of path will do") {
  const std::string text = path;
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

TEST_CASE_METHOD(Disk, "a save keeps the file's permissions, and a link stays a link") {
  const fs::perms mine = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path, mine);
  fs::create_symlink(path, folder / "link");
  REQUIRE(kiln::save(large, folder / "link"));
  CHECK(fs::is_symlink(folder / "link"));
  CHECK(fs::status(path).permissions() == mine);
  CHECK(hash_on_disk() == large.hash());
}

TEST_CASE_METHOD(Disk, "a path that cannot be used is an error that gives the cause") {
  REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
  const fs::path nowhere = folder / std::string(200, 'x') / "a.sav";
  for (const auto& [where, cause] : {std::pair<std::string, std::string>{nowhere, "xx/a.sav': "},
                                     {nowhere, "No such file or directory"},
                                     {folder, "not a file"},
                                     {folder / "pipe", "not a file"},
                                     {"", "no file name"},
                                     {path.string() + '\0' + "b", "no file name"},
                                     {std::string(5000, 'x'), "too long"}}) {
    CAPTURE(cause);
    CHECK(says(outcome(kiln::save(small, where)), cause));
    CHECK(says(refusal(small, where), cause));
  }
  CHECK(files() == 2);
}

TEST_CASE_METHOD(Disk, "a huge file is refused without being read") {
  fs::resize_file(path, std::uintmax_t{5} << 30);
  CHECK(says(refusal(small, path), "too large"));
  fs::resize_file(path, 10);
  CHECK(says(refusal(small, path), "slot 1.sav': the save is truncated"));
}
