// The test cases that a generated fault_tests.cpp registers.
#pragma once

#include <kiln/testing/catch.hpp>
#include <kiln/testing/detail/prefabs.hpp>
#include <kiln/testing/sweep.hpp>

#include <functional>
#include <map>
#include <string>
#include <utility>

namespace kiln::testing::detail {

/// Registers a Catch2 test case whose title is known only at run time.
inline void add_case(std::string title, std::function<Report()> test) {
  static std::map<std::string, std::function<Report()>> cases;
  while (cases.contains(title)) title += " again";
  const auto run = [] { CHECK(cases.at(Catch::getResultCapture().getCurrentTestName())()); };
  const auto entry = cases.emplace(std::move(title), std::move(test)).first;
  REGISTER_TEST_CASE(+run, entry->first.c_str(), "[faults]");
}

/// The cases come from the world's tables, so they compile in the same time for any schema.
template <class World>
class FaultTests {
 public:
  FaultTests() {
    add("an empty entity", [] {
      return testing::sweep<World>("an empty entity", [](World& world) { return world.create(); });
    });
    for (kiln::detail::Id id = 0; id < schema().prefabs.size(); ++id) {
      add(schema().prefabs[id].name, [id] { return sweep_prefab(id); });
    }
  }

 private:
  static const kiln::detail::SchemaInfo& schema() { return kiln::detail::Contents<World>::tables; }

  static void add(std::string_view name, std::function<Report()> test) {
    add_case(std::string{schema().name} + ": " + std::string{name} + " is made whole or not at all",
             std::move(test));
  }

  static Report sweep_prefab(kiln::detail::Id id) {
    const std::string name{schema().prefabs[id].name};
    const auto sweep_way = [&](const std::string& manner, auto make) {
      return testing::sweep<World>(
          name + manner, [&](World& world) { return make(kiln::detail::Inside::core(world), id); });
    };
    Report report = sweep_way("", create);
    report += sweep_way(" twice with create_many", create_two_at_once);
    report += sweep_way(" twice in a transaction", create_two_in_a_transaction);
    return report;
  }
};

}  // namespace kiln::testing::detail
