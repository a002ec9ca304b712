// Random trees of jobs and for_each calls, summed through plain memory: a lost or doubled job
// changes the sum, and a missing ordering is a race for ThreadSanitizer.

#include <kiln/jobs.hpp>
#include <kiln/testing/catch.hpp>

#include <array>
#include <chrono>
#include <cstdint>
#include <numeric>
#include <thread>

#include "../core/support/allocations.hpp"

namespace {

std::uint64_t scramble(std::uint64_t seed) {
  seed = (seed ^ (seed >> 31U)) * 0x9E3779B97F4A7C15ULL + 1;
  return seed ^ (seed >> 29U);
}

/// With no runner, it gives the expected sum.
std::uint64_t sum_tree(kiln::JobRunner* jobs, std::uint64_t seed, int depth) {
  const std::uint64_t dice = scramble(seed);
  if (depth == 0) {
    // Now and then a leaf takes long enough for the other threads to fall asleep.
    if (jobs != nullptr && dice % 1024 == 0) {
      std::this_thread::sleep_for(std::chrono::microseconds{200});
    }
    return dice;
  }

  std::array<std::uint64_t, 7> sums{};
  const auto count = static_cast<std::uint32_t>(dice % (sums.size() + 1));
  const auto branch = [&](std::uint32_t index) {
    sums.at(index) += sum_tree(jobs, dice + index, depth - 1);
  };
  if (jobs == nullptr) {
    for (std::uint32_t index = 0; index < count; ++index) branch(index);
  } else if ((dice >> 8U) % 2 == 0) {
    jobs->for_each(count, branch);
  } else {
    std::array<kiln::JobToken, 2> tokens;
    for (std::uint32_t index = 0; index < count; ++index) {
      kiln::JobToken& token = tokens.at((dice >> (16U + index)) % 2);
      if (!jobs->submit([&branch, index] { branch(index); }, token)) branch(index);
    }
  }
  return std::accumulate(sums.begin(), sums.end(), dice);
}

int count_wrong_sums(kiln::JobRunner& jobs, std::uint64_t first_seed, std::uint64_t trees) {
  int wrong = 0;
  for (std::uint64_t seed = first_seed; seed < first_seed + trees; ++seed) {
    if (sum_tree(&jobs, seed, 4) != sum_tree(nullptr, seed, 4)) ++wrong;
  }
  return wrong;
}

}  // namespace

TEST_CASE("a long random run gives the serial result and allocates nothing") {
  const std::uint32_t threads = GENERATE(1U, 2U, 3U, 8U);
  const std::uint32_t slots = GENERATE(2U, 64U);
  CAPTURE(threads, slots);

  const std::uint64_t at_first = support::allocations();
  kiln::JobRunner jobs{threads, slots};
  const std::uint64_t after_start = support::allocations();
  const int wrong = count_wrong_sums(jobs, std::uint64_t{threads} * slots * 10'000, 2000);
  const std::uint64_t at_last = support::allocations();

  CHECK(wrong == 0);
  CHECK(after_start > at_first);
  CHECK(at_last == after_start);
}

TEST_CASE("several outside threads share one runner") {
  kiln::JobRunner jobs{3, 8};
  std::array<int, 3> wrong{};
  std::array<std::thread, 3> callers;
  for (std::size_t i = 0; i < callers.size(); ++i) {
    callers.at(i) = std::thread{[&, i] { wrong.at(i) = count_wrong_sums(jobs, i * 1000, 1000); }};
  }
  for (std::thread& caller : callers) caller.join();
  CHECK(wrong == std::array<int, 3>{});
}
