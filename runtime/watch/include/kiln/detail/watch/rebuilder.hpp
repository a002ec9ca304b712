// Runs a compiler again, in another process, when a designer saves one of its files.
#pragma once

#include <kiln/detail/io/bytes.hpp>
#include <kiln/detail/watch/start.hpp>
#include <kiln/result.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace kiln::detail::watch {

/// Paths are UTF-8.
struct Job {
  std::string_view subject;                   // for messages: "maps"
  std::string_view built;                     // what the build wrote; new output goes beside it
  std::span<const std::string_view> command;  // less its `-o OUTPUT`
  /// After a failure, files with these endings are watched too if they lie beside a source, since
  /// the mistake may be in a file that no good output has named yet. They must outlive the job.
  std::span<const std::string_view> endings = {};
};

/// It is abstract so that its users do not link its code, which a released game must not hold.
class Rebuilder {
 public:
  Rebuilder() = default;
  Rebuilder(const Rebuilder&) = delete;
  Rebuilder& operator=(const Rebuilder&) = delete;
  virtual ~Rebuilder() = default;

  /// Replaces the files that it watches. Relative paths start from the folder of `Job::built`.
  virtual void watch(std::span<const std::string> sources) = 0;

  /// It never waits, and allocates only after a change. When the compiler has ended it gives the
  /// output, or an error; the compiler's own messages go to standard error.
  virtual std::optional<Result<io::Bytes>> poll() = 0;
};

}  // namespace kiln::detail::watch
