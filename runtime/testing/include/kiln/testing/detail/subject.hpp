#pragma once

#include <kiln/testing/detail/worlds.hpp>
#include <kiln/testing/report.hpp>

#include <cstddef>
#include <string_view>

namespace kiln::testing::detail {

/// What a sweep tests: a creator, and what sets up each fresh world for it.
struct Subject {
  std::string_view name;
  Worlds worlds;
  FunctionRef<Result<void>(Core&)> create;
  FunctionRef<void(Core&)> prepare;
};

struct SweepOptions {
  std::size_t most_steps = SIZE_MAX;
  bool throws = false;  // from each hook too, which a user's creator need not be ready for
};

Report sweep(const Subject& subject, const SweepOptions& options);

template <class Outcome>
Result<void> as_result(const Outcome& outcome) {
  if (outcome) return {};
  if constexpr (requires { Result<void>{outcome.error()}; }) {
    return outcome.error();
  } else {
    return Error{"no reason was given"};
  }
}

}  // namespace kiln::testing::detail
