// Life as a routine against the same logic in plain C++. Prints a Markdown table.
#include <life/routine/Life.hpp>

#include "field.hpp"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <vector>

namespace {

constexpr int generations = 15 * 1000;  // whole periods
constexpr std::size_t rounds = 41;
constexpr double target = 0.95;

// Out of line, so that the routine's state is in memory between steps, as it is in a world.
[[gnu::noinline]] void by_routine(life::routine::Life& routine, life::Field& field) {
  routine.step(field);
}

[[gnu::noinline]] void by_hand(life::Field& field) { life::plain_generation(field); }

template <class Generation>
double nanoseconds_each(Generation generation) {
  const std::clock_t start = std::clock();
  for (int count = 0; count < generations; ++count) generation();
  return static_cast<double>(std::clock() - start) * 1e9 / CLOCKS_PER_SEC / generations;
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

}  // namespace

int main() {
  life::routine::Life routine;
  life::Field scripted;
  life::Field plain;
  std::vector<double> routine_times;
  std::vector<double> plain_times;
  std::vector<double> ratios;
  for (std::size_t round = 0; round < rounds; ++round) {
    plain_times.push_back(nanoseconds_each([&] { by_hand(plain); }));
    routine_times.push_back(nanoseconds_each([&] { by_routine(routine, scripted); }));
    ratios.push_back(plain_times.back() / routine_times.back());
  }
  if (scripted != life::Field{} || plain != life::Field{}) {
    std::puts("The pentadecathlon did not come back.");
    return 1;
  }
  const double ratio = median(ratios);
  std::puts("| Plain C++: ns a generation | Routine | Ratio | Target |\n|---|---|---|---|");
  std::printf("| %.0f | %.0f | %.2f× | %.2f×: %s |\n", median(plain_times), median(routine_times),
              ratio, target, ratio >= target ? "met" : "missed");
}
