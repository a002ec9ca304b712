// A world and a creator with their types erased, so that the sweep itself is compiled once.
#pragma once

#include <kiln/detail/state/world.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/testing/report.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace kiln::testing::detail {

using kiln::detail::Core;

/// One world, for one trial.
struct Bench {
  Core& core;
  FunctionRef<void()> prepare;
  FunctionRef<Result<void>()> create;
};

using Sizes = std::span<const std::uint32_t>;
using WithBench = FunctionRef<void(Sizes capacities, FunctionRef<void(Bench&)> use)>;

Report sweep(std::string_view name, Sizes default_capacities, WithBench with_bench,
             std::size_t most_steps);

template <class Outcome>
Result<void> as_result(const Outcome& outcome) {
  if (outcome) return {};
  if constexpr (requires { Result<void>{outcome.error()}; }) {
    return outcome.error();
  } else {
    return Error{"no reason was given"};
  }
}

template <class World>
Report sweep(std::string_view name, FunctionRef<Result<void>(World&)> create,
             FunctionRef<void(World&)> prepare, std::size_t most_steps) {
  using Contents = kiln::detail::Contents<World>;
  using Numbers = kiln::detail::CapacityArray<World>;
  const auto defaults = std::bit_cast<Numbers>(typename Contents::Capacities{});

  const auto with_bench = [&](Sizes capacities, FunctionRef<void(Bench&)> use) {
    Numbers numbers{};
    std::ranges::copy(capacities, numbers.begin());
    World world{std::bit_cast<typename Contents::Capacities>(numbers)};
    const auto prepare_world = [&] { prepare(world); };
    const auto create_in_world = [&] { return create(world); };
    Bench bench{kiln::detail::Inside::core(world), prepare_world, create_in_world};
    use(bench);
  };
  return sweep(name, defaults, with_bench, most_steps);
}

}  // namespace kiln::testing::detail
