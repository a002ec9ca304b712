// Which workloads a contender runs, at which sizes and for how many rounds.
#pragma once

#include <malloc.h>

#include <string>

#include "../harness.hpp"
#include "workloads.hpp"

namespace bench {

#ifdef __OPTIMIZE__
inline constexpr std::size_t most_rounds = 10;
#else
inline constexpr std::size_t most_rounds = 1;
#endif

using harness::measure;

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

inline void enlist(const std::string& workload, const std::string& contender,
                   harness::Function function, std::size_t items_in_all) {
  for (const std::size_t size : {10'000U, 100'000U, 1'000'000U}) {
    const auto rounds = std::clamp<std::size_t>(items_in_all / size, 1, most_rounds);
    harness::enlist(workload, size, contender, function, rounds);
  }
}

template <class Contender>
bool enlist_mixed(const std::string& name) {
  enlist("mixed", name, measure<Mixed<Contender>>, 10'000'000);
  enlist("mixed, compacted", name, measure<MixedCompacted<Contender>>, 10'000'000);
  return true;
}

template <class Contender>
bool enlist_rare(const std::string& name) {
  enlist("rare", name, measure<RareQuery<Contender>>, 5'000'000);
  return true;
}

/// The workloads on movers that need no more than arrays.
template <class Contender>
bool enlist_basic(const std::string& name) {
  enlist("dense", name, measure<Dense<Contender>>, 10'000'000);
  enlist("get", name, measure<Get<Contender>>, 1'000'000);
  enlist("create", name, measure<Create<Contender>>, 1'000'000);
  enlist("bulk", name, measure<Bulk<Contender>>, 1'000'000);
  return true;
}

template <class Contender>
bool enlist_movers(const std::string& name) {
  enlist("add+remove", name, measure<AddRemove<Contender>>, 1'000'000);
  enlist("destroy", name, measure<Destroy<Contender>>, 1'000'000);
  enlist("churn 1%", name, measure<Churn<Contender, 100>>, 1);
  enlist("churn 0.1%", name, measure<Churn<Contender, 1000>>, 1);
  enlist("snapshot", name, measure<Rewind<Contender>>, 1'000'000);
  enlist("bytes", name, weigh<Contender>, 1);
  return enlist_basic<Contender>(name);
}

template <class Contender>
bool enlist_all(const std::string& name) {
  return enlist_movers<Contender>(name) && enlist_mixed<Contender>(name) &&
         enlist_rare<Contender>(name);
}

}  // namespace bench
