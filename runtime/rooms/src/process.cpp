#include <kiln/rooms/detail/process.hpp>

#if __has_include(<spawn.h>)

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace kiln::rooms::detail {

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
  id_ = id;
  return {};
}

void Process::stop() {
  if (!is_running()) return;
  kill(id_, SIGKILL);
  waitpid(std::exchange(id_, 0), nullptr, 0);
}

bool Process::is_running() {
  if (id_ != 0 && waitpid(id_, nullptr, WNOHANG) != 0) id_ = 0;
  return id_ != 0;
}

int Process::own_id() { return getpid(); }

}  // namespace kiln::rooms::detail

#else

namespace kiln::rooms::detail {

Result<void> Process::start(std::vector<std::string> /*arguments*/) {
  return Error{"rooms are reloaded only on POSIX systems"};
}

void Process::stop() {}
bool Process::is_running() { return id_ != 0; }
int Process::own_id() { return 0; }

}  // namespace kiln::rooms::detail

#endif
