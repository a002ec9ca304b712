#pragma once

#include <kiln/function_ref.hpp>

#include <cstdint>

namespace kiln {

/// Threads for schedules and split queries: a JobRunner, or an engine's own pool.
class Executor {
 public:
  virtual ~Executor() = default;

  /// How many threads can work at once, counting the caller's.
  [[nodiscard]] virtual std::uint32_t threads() const = 0;

  /// Calls `work(i)` once for each i below `count` and returns when all are done.
  /// `work(0)` must run on the calling thread, and `work` may itself call `for_each`.
  virtual void for_each(std::uint32_t count, FunctionRef<void(std::uint32_t)> work) = 0;
};

}  // namespace kiln
