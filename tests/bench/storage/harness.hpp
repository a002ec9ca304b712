// Registers workloads with Google Benchmark, as "workload/size/contender".
#pragma once

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <ctime>
#include <string>

#include "workloads.hpp"

namespace bench {

#ifdef __OPTIMIZE__
inline constexpr std::size_t most_rounds = 100;
#else
inline constexpr std::size_t most_rounds = 1;
#endif

/// The thread's own time, which other programs on the machine disturb least.
inline double cpu_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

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

template <class Contender>
void weigh(benchmark::State& state, std::size_t size) {
  const auto allocated = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
  for ([[maybe_unused]] auto round : state) {
    const std::size_t before = allocated();
    Contender world{size, Focus::movers};
    for (std::size_t i = 0; i < size; ++i) world.create(prefab::Mover{start_of(i)});
    state.counters["bytes"] = static_cast<double>(allocated() - before);
    state.counters["items"] = static_cast<double>(size);
    state.SetLabel(std::to_string(checksum_of(world)));
  }
}

/// The number of rounds is fixed, so that every contender ends with the same checksum.
inline void enlist(const std::string& workload, const std::string& contender,
                   void (*function)(benchmark::State&, std::size_t), std::size_t items_in_all) {
  for (const std::size_t size : {10'000U, 100'000U, 1'000'000U}) {
    std::string name = workload;
    name.append("/").append(std::to_string(size)).append("/").append(contender);
    const auto rounds = std::clamp<std::size_t>(items_in_all / size, 1, most_rounds);
    benchmark::RegisterBenchmark(name.c_str(), function, size)
        ->UseManualTime()
        ->Iterations(static_cast<benchmark::IterationCount>(rounds));
  }
}

/// The workloads that need no more than arrays.
template <class Contender, class ForMixed = Contender>
bool enlist_basic(const std::string& name) {
  enlist("dense", name, measure<Dense<Contender>>, 20'000'000);
  enlist("mixed", name, measure<Mixed<ForMixed>>, 20'000'000);
  enlist("mixed, compacted", name, measure<MixedCompacted<ForMixed>>, 20'000'000);
  enlist("rare", name, measure<RareQuery<Contender>>, 20'000'000);
  enlist("get", name, measure<Get<Contender>>, 3'000'000);
  enlist("create", name, measure<Create<Contender>>, 3'000'000);
  enlist("bulk", name, measure<Bulk<Contender>>, 3'000'000);
  return true;
}

template <class Contender>
bool enlist_all(const std::string& name) {
  enlist("add+remove", name, measure<AddRemove<Contender>>, 3'000'000);
  enlist("destroy", name, measure<Destroy<Contender>>, 1'000'000);
  enlist("churn 1%", name, measure<Churn<Contender, 100>>, 1);
  enlist("churn 0.1%", name, measure<Churn<Contender, 1000>>, 1);
  enlist("snapshot", name, measure<Rewind<Contender>>, 3'000'000);
  enlist("bytes", name, weigh<Contender>, 1);
  return enlist_basic<Contender>(name);
}

}  // namespace bench
