#include <kiln/detail/watch/process.hpp>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

#include "stamp.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace kiln::detail::watch {

Result<void> Process::start(std::vector<std::string> arguments) {
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);
  pid_t id = 0;
  if (const int failure =
          posix_spawnp(&id, pointers[0], nullptr, nullptr, pointers.data(), environ)) {
    return Error{"cannot run ", arguments[0], ": ", std::generic_category().message(failure)};
  }
  child_ = id;
  return {};
}

void Process::stop() {
  if (!is_running()) return;
  const auto id = static_cast<pid_t>(std::exchange(child_, 0));
  kill(id, SIGKILL);
  waitpid(id, nullptr, 0);
}

bool Process::is_running() {
  if (child_ != 0 && waitpid(static_cast<pid_t>(child_), nullptr, WNOHANG) != 0) child_ = 0;
  return child_ != 0;
}

int Process::own_id() { return getpid(); }

namespace {

FileTime ticks_of(std::filesystem::file_time_type time) {
  return static_cast<FileTime>(time.time_since_epoch().count());
}

}  // namespace

FileTime file_time_now() { return ticks_of(std::filesystem::file_time_type::clock::now()); }

Stamp Stamp::of(const std::filesystem::path& path) {
  std::error_code ignored;
  return {ticks_of(last_write_time(path, ignored)), file_size(path, ignored)};
}

}  // namespace kiln::detail::watch
