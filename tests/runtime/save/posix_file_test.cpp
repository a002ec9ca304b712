// Saves on a POSIX disk. The linker sends the layer's system calls through the wrappers below.
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdlib>

#include "disk.hpp"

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

struct FailingDisk : Disk {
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

TEST_CASE_METHOD(FailingDisk, "a save is synced, then renamed, and then its folder is synced") {
  const std::string calls = rehearse();
  CHECK(calls.starts_with("otwww"));
  CHECK(calls.ends_with("wsros"));
}

TEST_CASE_METHOD(FailingDisk,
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

TEST_CASE_METHOD(FailingDisk,
                 "a process that is killed at any step of a save leaves one that loads") {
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

TEST_CASE_METHOD(FailingDisk, "a signal does not fail a save") {
  const std::string calls = rehearse();
  for (std::size_t at = 0; at < calls.size(); ++at) {
    Sabotage interrupted{Mishap::interruption, at};
    if (calls[at] != 'r') CHECK(outcome(save_large(interrupted)) == "ok");
  }
  CHECK(hash_on_disk() == large.hash());
}

TEST_CASE_METHOD(FailingDisk, "a save keeps the file's permissions, and a link stays a link") {
  const fs::perms mine = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path, mine);
  fs::create_symlink(path, folder / "link");
  REQUIRE(kiln::save(large, folder / "link"));
  CHECK(fs::is_symlink(folder / "link"));
  CHECK(fs::status(path).permissions() == mine);
  CHECK(hash_on_disk() == large.hash());
}

TEST_CASE_METHOD(FailingDisk, "a pipe is no place for a save") {
  const fs::path pipe = folder / "pipe";
  REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
  CHECK(says(outcome(kiln::save(small, pipe)), "not a file"));
  CHECK(says(refusal(small, pipe), "not a file"));
  CHECK(files() == 2);
}
