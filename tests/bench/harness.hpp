// Registers workloads with Google Benchmark, as "workload/size/contender".
#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <ctime>
#include <string>

namespace harness {

using Function = void (*)(benchmark::State& state, std::size_t size);

/// The thread's own time, which other programs on the machine disturb least.
inline double cpu_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

/// A Work has an untimed `prepare`, a timed `run` over `items` items, and a checksum that the
/// contenders must share.
template <class Work>
void measure(benchmark::State& state, std::size_t size) {
  Work work{size};
  for ([[maybe_unused]] auto round : state) {
    work.prepare();
    const double start = cpu_seconds();
    work.run();
    state.SetIterationTime(cpu_seconds() - start);
  }
  state.counters["items"] = static_cast<double>(work.items);
  state.SetLabel(std::to_string(work.checksum()));
}

/// The number of rounds is fixed, so that every contender ends with the same checksum.
inline void enlist(std::string workload, std::size_t size, const std::string& contender,
                   Function function, std::size_t rounds) {
  workload.append("/").append(std::to_string(size)).append("/").append(contender);
  benchmark::RegisterBenchmark(workload.c_str(), function, size)
      ->UseManualTime()
      ->Iterations(static_cast<benchmark::IterationCount>(rounds));
}

}  // namespace harness
