// Random calls against a plain model. KILN_MODEL_ROUNDS=N runs N times as many seeds.
#include <kiln/testing/catch.hpp>

#include <cstdlib>
#include <stdexcept>
#include <string>

#include "../support/allocations.hpp"
#include "driver.hpp"

namespace {

/// While one exists the model's containers use malloc, so any operator new is Kiln's.
class Uncounted final : public std::pmr::memory_resource {
 public:
  Uncounted() : previous_{std::pmr::set_default_resource(this)} {}
  ~Uncounted() override { std::pmr::set_default_resource(previous_); }

 private:
  void* do_allocate(std::size_t size, std::size_t) override { return std::malloc(size); }
  void do_deallocate(void* memory, std::size_t, std::size_t) override { std::free(memory); }
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  memory_resource* previous_;
};

model::Coverage run(const model::Setting& setting, std::uint32_t seeds, int steps) {
  if (const char* factor = std::getenv("KILN_MODEL_ROUNDS")) {
    seeds *= static_cast<std::uint32_t>(std::stoul(factor));
  }
  const Uncounted uncounted;
  model::Coverage coverage;
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    CAPTURE(seed);
    const std::size_t at_first = support::allocations();
    model::Driver driver{setting, seed, coverage};
    const std::size_t constructed = support::allocations();
    std::string disagreement;
    try {
      for (int step = 0; step < steps; ++step) driver.step();
      driver.compare();
    } catch (const std::logic_error& error) {
      disagreement = error.what();
    }
    const std::size_t at_last = support::allocations();
    REQUIRE(disagreement == "");  // NOLINT(readability-container-size-empty): this prints it
    REQUIRE(constructed > at_first);
    REQUIRE((at_last == constructed || setting.saves));
  }
  CHECK(coverage.refusals > 0);
  CHECK(coverage.rollbacks > 0);
  CHECK(coverage.nested_loops > 0);
  CHECK(coverage.visits_to_unsettled_groups > 0);
  CHECK(coverage.moves > 0);
  CHECK(coverage.captures_in_loops > 0);
  CHECK(coverage.replays > 0);
  return coverage;
}

}  // namespace

TEST_CASE("a world of less than a block follows the model") {
  const model::Setting setting{{.entities = 23, .Pooled = 6, .Both = 3}, 8};
  CHECK(run(setting, 10, 2000).most_alive == 23);
}

TEST_CASE("a world of a few blocks follows the model when it runs full") {
  const model::Setting setting{{.entities = 200, .Pooled = 40, .Both = 20}, 90};
  const model::Coverage coverage = run(setting, 6, 1500);
  CHECK(coverage.most_alive == 200);
  CHECK(coverage.changes_in_full_blocks > 0);
}

TEST_CASE("a roomy world with full blocks follows the model") {
  const model::Setting setting{{.entities = 1024, .Pooled = 100, .Both = 70}, 200};
  CHECK(run(setting, 4, 500).changes_in_full_blocks > 100);
}

TEST_CASE("a world of more than 4096 slots follows the model") {
  const model::Setting setting{{.entities = 5000, .Pooled = 200, .Both = 100}, 1500};
  CHECK(run(setting, 1, 600).most_alive > 4200);
}

TEST_CASE("a world whose slots are running out of generations follows the model") {
  run({{.entities = 130, .Pooled = 30, .Both = 10}, 20, true}, 5, 2000);
}

TEST_CASE("a loaded world has the saved one's hash and future") {
  run({.capacities = {.entities = 23, .Pooled = 6, .Both = 3}, .largest_batch = 8, .saves = true},
      4, 2000);
  run({.capacities = {.entities = 700, .Pooled = 100, .Both = 70},
       .largest_batch = 200,
       .saves = true},
      3, 900);
  run({{.entities = 130, .Pooled = 30, .Both = 10}, 20, /*aged=*/true, /*saves=*/true}, 4, 2000);
}
