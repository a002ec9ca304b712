#include <kiln/testing/detail/generated.hpp>

#include <algorithm>

#include "cases.hpp"

namespace kiln::testing::detail {

std::vector<Case> generated_cases(const Worlds& worlds, const Saves& saves) {
  const SchemaInfo& schema = worlds.schema;
  std::vector<Case> cases;
  const auto list = [&](std::string_view name, std::string_view claim,
                        std::function<Report()> run) {
    cases.push_back(
        {std::string{schema.name}.append(": ").append(name).append(claim), std::move(run)});
  };

  list("an empty entity", " is made whole or not at all",
       [=] { return test_creation(worlds, kiln::detail::none); });
  for (Id id = 0; id < schema.prefabs.size(); ++id) {
    const std::string_view name = schema.prefabs[id].name;
    list(name, " is made whole or not at all", [=] { return test_creation(worlds, id); });
    list(name, " is cloned whole or not at all", [=] { return test_cloning(worlds, id); });
    list(name, " survives saving and snapshots and compaction",
         [=] { return test_round_trips(worlds, saves, id); });
  }
  const auto has_a_step = [&](Id id) {
    const kiln::detail::ComponentInfo& info = schema.components[id];
    return info.capacity != kiln::detail::none || info.hooks != kiln::detail::none;
  };
  for (Id id = 0; id < schema.components.size(); ++id) {
    const kiln::detail::ComponentInfo& info = schema.components[id];
    if (!has_a_step(id) && std::ranges::none_of(info.required, has_a_step)) continue;
    list(info.name, " is added whole or not at all", [=] { return test_addition(worlds, id); });
  }
  list("a random mix", " of changes leaks nothing", [=] { return test_random_mix(worlds, saves); });
  return cases;
}

}  // namespace kiln::testing::detail
