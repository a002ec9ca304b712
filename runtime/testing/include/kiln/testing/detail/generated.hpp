// The tests that every schema gets. They work from its tables.
#pragma once

#include <kiln/testing/detail/worlds.hpp>
#include <kiln/testing/report.hpp>

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace kiln::testing::detail {

/// The generated file lends these, since this layer does not depend on kiln::save.
struct Saves {
  Result<void> (*save)(const Core& core, std::vector<std::byte>& bytes);
  Result<void> (*load)(Core& core, std::span<const std::byte> bytes);
};

struct Case {
  std::string title;
  std::function<Report()> run;
};

std::vector<Case> generated_cases(const Worlds& worlds, const Saves& saves);

}  // namespace kiln::testing::detail
