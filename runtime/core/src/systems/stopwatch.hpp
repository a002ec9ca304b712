// Times systems. Reading std::chrono's clock twice would take longer than a small system runs.
#pragma once

#include <kiln/detail/support.hpp>

#include <chrono>
#include <cstdint>

#if defined(__GNUC__) && defined(__x86_64__)
#define KILN_CYCLE_COUNTER
#endif

namespace kiln::detail {

/// The nanoseconds in one step of the processor's counter, or 0 if it has none of a constant rate.
double measure_counter_step();

inline std::uint64_t steady_nanoseconds() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return static_cast<std::uint64_t>(std::chrono::nanoseconds{now}.count());
}

class Stopwatch {
 public:
  /// The nanoseconds since the last lap, or since it was made.
  KILN_INLINE std::uint64_t lap() {
    const std::uint64_t now = read();
    const auto steps = static_cast<std::int64_t>(now - start_);
    start_ = now;
    if (steps <= 0) return 0;  // the thread has moved to a core whose counter lags
    if (step_ == 0) return static_cast<std::uint64_t>(steps);
    return static_cast<std::uint64_t>(
        static_cast<std::int64_t>(static_cast<double>(steps) * step_));
  }

 private:
  static double counter_step() {
    static const double step = measure_counter_step();
    return step;
  }

  [[nodiscard]] KILN_INLINE std::uint64_t read() const {
#ifdef KILN_CYCLE_COUNTER
    if (step_ != 0) return __builtin_ia32_rdtsc();
#endif
    return steady_nanoseconds();
  }

  double step_ = counter_step();
  std::uint64_t start_ = read();
};

}  // namespace kiln::detail
