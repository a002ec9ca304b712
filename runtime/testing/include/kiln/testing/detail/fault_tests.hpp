// Registers generated tests with Catch2.
#pragma once

#include <kiln/testing/catch.hpp>
#include <kiln/testing/detail/generated.hpp>

#if KILN_CATCH_VERSION >= 3
#include <catch2/interfaces/catch_interfaces_capture.hpp>
#endif

#include <functional>
#include <map>
#include <string>
#include <utility>

namespace kiln::testing::detail {

/// Registers a test case whose title is known only at run time.
inline void add_case(std::string title, std::function<Report()> test) {
  static std::map<std::string, std::function<Report()>> cases;
  while (cases.contains(title)) title += " again";
  const auto run = [] {
    const Report report = cases.at(Catch::getResultCapture().getCurrentTestName())();
    CHECK(report);
  };
  const auto entry = cases.emplace(std::move(title), std::move(test)).first;
  REGISTER_TEST_CASE(+run, entry->first.c_str(), "[faults]");
}

/// The cases come from the world's tables, so they compile in the same time for any schema.
template <class World>
struct FaultTests {
  explicit FaultTests(const Saves& saves) {
    for (Case& each : generated_cases(worlds_of<World>(), saves)) {
      add_case(std::move(each.title), std::move(each.run));
    }
  }
};

}  // namespace kiln::testing::detail
