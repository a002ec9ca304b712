#pragma once

#include <kiln/result.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace kiln::detail::watch {

/// At most one child process, which is stopped if it outlives this.
class Process {
 public:
  Process() = default;
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { stop(); }

  /// The arguments are UTF-8, and no shell sees them.
  Result<void> start(std::vector<std::string> arguments);
  void stop();

  /// Does not wait.
  bool is_running();

  static int own_id();

 private:
  std::intptr_t child_ = 0;  // its id, or on Windows a handle
};

}  // namespace kiln::detail::watch
