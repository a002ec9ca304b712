// Times systems. Reading std::chrono's clock twice would take longer than a small system runs.
#pragma once

#include <kiln/detail/support.hpp>

#include <chrono>
#include <cstdint>
#include <utility>

#if defined(__GNUC__) && defined(__x86_64__)
#define KILN_CYCLE_COUNTER
#endif

namespace kiln::detail {

/// The nanoseconds in 2^32 steps of the processor's counter, or 0 if it has none of a constant
/// rate.
std::uint64_t measure_counter_scale();

inline std::uint64_t steady_nanoseconds() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return static_cast<std::uint64_t>(std::chrono::nanoseconds{now}.count());
}

class Stopwatch {
 public:
  /// The nanoseconds since the last lap, or since it was made.
  KILN_INLINE std::uint64_t lap() {
    const std::uint64_t now = read();
    const std::uint64_t start = std::exchange(start_, now);
    if (now < start) return 0;  // the thread has moved to a core whose counter lags
#ifdef KILN_CYCLE_COUNTER
    if (scale_ != 0) return static_cast<std::uint64_t>(__uint128_t{now - start} * scale_ >> 32U);
#endif
    return now - start;
  }

 private:
  static std::uint64_t counter_scale() {
    static const std::uint64_t scale = measure_counter_scale();
    return scale;
  }

  [[nodiscard]] KILN_INLINE std::uint64_t read() const {
#ifdef KILN_CYCLE_COUNTER
    if (scale_ != 0) return __builtin_ia32_rdtsc();
#endif
    return steady_nanoseconds();
  }

  [[maybe_unused]] std::uint64_t scale_ = counter_scale();
  std::uint64_t start_ = read();
};

}  // namespace kiln::detail
