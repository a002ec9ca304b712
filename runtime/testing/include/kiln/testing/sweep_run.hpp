#pragma once

#include <kiln/testing/detail/worlds.hpp>
#include <kiln/testing/report.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <string_view>
#include <type_traits>
#include <utility>

namespace kiln::testing {
namespace detail {

/// A function that may take the world, or none at all.
template <class World>
class Check {
 public:
  Check() = default;

  template <std::invocable<World&> Function>
  Check(Function function) : function_{std::move(function)} {}

  template <std::invocable Function>
    requires(!std::invocable<Function, World&>)
  Check(Function function)
      : function_{[function](World& /*world*/) mutable { return function(); }} {}

  Result<void> operator()(World& world) const {
    return function_ ? function_(world) : Result<void>{};
  }

 private:
  std::function<Result<void>(World&)> function_;
};

struct Game {
  std::string_view name;
  Core& core;
  FunctionRef<void(std::uint64_t)> tick;
  FunctionRef<Result<void>()> check;
  std::uint64_t ticks;
  std::uint32_t samples;
};

Report sweep_run(const Game& game);

}  // namespace detail

template <class World>
struct RunOptions {
  std::uint64_t ticks = 600;

  /// What must hold after every tick. It returns a Result<void>, and may take the world.
  detail::Check<World> check = {};

  /// How many times each place is failed, spread over the run.
  std::uint32_t samples = 4;
};

/// Plays the game once to find each place where it creates, adds, emits or sends. Then it fails
/// each at a few ticks, plays on, and checks the world, the gauges and `check`.
///
/// `tick` may take the tick's number, counted from 0. Ticks are run again from snapshots, so it
/// must depend only on the world and on that number. The world is left as it was found.
template <class World, class Tick>
[[nodiscard]] Report sweep_run(std::string_view name, World& world, Tick tick,
                               const std::type_identity_t<RunOptions<World>>& options = {}) {
  const auto numbered = [&]([[maybe_unused]] std::uint64_t number) {
    if constexpr (std::invocable<Tick&, std::uint64_t>) {
      static_cast<void>(tick(number));
    } else {
      static_cast<void>(tick());
    }
  };
  const auto check = [&] { return options.check(world); };
  return detail::sweep_run(
      {name, kiln::detail::Inside::core(world), numbered, check, options.ticks, options.samples});
}

}  // namespace kiln::testing
