#include "stopwatch.hpp"

#ifdef KILN_CYCLE_COUNTER
#include <cpuid.h>
#endif

namespace kiln::detail {

#ifdef KILN_CYCLE_COUNTER
namespace {

bool has_constant_counter() {
  constexpr unsigned power_management = 0x8000'0007;
  constexpr unsigned invariant_counter = 1U << 8;
  unsigned unused = 0;
  unsigned features = 0;
  return __get_cpuid(power_management, &unused, &unused, &unused, &features) != 0 &&
         (features & invariant_counter) != 0;
}

struct Instant {
  std::uint64_t steps;
  std::uint64_t nanoseconds;
};

/// Reads both clocks together. It keeps the quickest of a few tries, in case one is interrupted.
Instant read_both_clocks() {
  Instant best{};
  std::uint64_t quickest = ~std::uint64_t{0};
  for (int tries = 0; tries < 8; ++tries) {
    const std::uint64_t before = __builtin_ia32_rdtsc();
    const std::uint64_t nanoseconds = steady_nanoseconds();
    const std::uint64_t taken = __builtin_ia32_rdtsc() - before;
    if (taken >= quickest) continue;
    quickest = taken;
    best = {before + taken / 2, nanoseconds};
  }
  return best;
}

}  // namespace

std::uint64_t measure_counter_scale() {
  if (!has_constant_counter()) return 0;
  constexpr std::uint64_t steps_to_wait = 300'000;  // about 0.1 ms
  const Instant first = read_both_clocks();
  Instant last = first;
  while (last.steps - first.steps < steps_to_wait) last = read_both_clocks();
  const std::uint64_t taken = last.nanoseconds - first.nanoseconds;
  if (last.steps < first.steps || taken >> 32U != 0) return 0;
  return (taken << 32U) / (last.steps - first.steps);
}
#else
std::uint64_t measure_counter_scale() { return 0; }
#endif

}  // namespace kiln::detail
