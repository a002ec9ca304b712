// Timing for the benchmarks that print their own tables.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <vector>

namespace bench {

/// The CPU time of this thread, which other programs disturb least.
template <class Work>
double milliseconds_of(Work&& work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
  };
  const double start = now();
  work();
  return now() - start;
}

inline double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// Takes the two measurements in turn, and prints their medians and ratio as a row of a table.
inline void compare(const char* name, const std::function<double()>& subject,
                    const std::function<double()>& baseline, int rounds = 15) {
  std::vector<double> ours;
  std::vector<double> theirs;
  for (int round = 0; round < rounds; ++round) {
    ours.push_back(subject());
    theirs.push_back(baseline());
  }
  std::printf("| %s | %.2f | %.2f | %.2f× |\n", name, median(ours), median(theirs),
              median(ours) / median(theirs));
}

inline void require(bool holds, const char* otherwise) {
  if (holds) return;
  std::fprintf(stderr, "%s\n", otherwise);
  std::exit(1);
}

}  // namespace bench
