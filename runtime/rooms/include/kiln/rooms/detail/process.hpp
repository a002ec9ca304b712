#pragma once

#include <kiln/result.hpp>

#include <string>
#include <vector>

namespace kiln::rooms::detail {

/// At most one child process, which is stopped if it outlives this.
class Process {
 public:
  Process() = default;
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { stop(); }

  /// No shell sees the arguments.
  Result<void> start(std::vector<std::string> arguments);
  void stop();

  /// Does not wait.
  bool is_running();

  static int own_id();

 private:
  int id_ = 0;
};

}  // namespace kiln::rooms::detail
