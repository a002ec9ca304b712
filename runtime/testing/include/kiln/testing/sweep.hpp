#pragma once

#include <kiln/testing/detail/subject.hpp>
#include <kiln/testing/gauge.hpp>
#include <kiln/testing/report.hpp>
#include <kiln/testing/sweep_run.hpp>
#include <kiln/transaction.hpp>

#include <array>
#include <string>
#include <string_view>

namespace kiln::testing {

/// Checks that `create(world)` is all or nothing. It fails each of its steps in turn, once and
/// lastingly, in an empty and in a busy world, and then runs each pool and the entity table dry.
///
/// `create` returns something that is true on success. `prepare(world)` sets up each fresh world.
/// Of more steps than `most_steps`, that many are failed: the first, the last and evenly between.
template <class World, class Create, class Prepare>
[[nodiscard]] Report sweep(std::string_view name, Create create, Prepare prepare,
                           std::size_t most_steps = SIZE_MAX) {
  const auto create_in = [&](detail::Core& core) {
    return detail::as_result(create(detail::world_of<World>(core)));
  };
  const auto prepare_in = [&](detail::Core& core) { prepare(detail::world_of<World>(core)); };
  return detail::sweep({name, detail::worlds_of<World>(), create_in, prepare_in}, {most_steps});
}

template <class World, class Create>
[[nodiscard]] Report sweep(std::string_view name, Create create) {
  return sweep<World>(name, create, [](World& /*world*/) {});
}

/// Sweeps each way to make a prefab: `create`, `create_many` and a transaction.
template <class World, class Prefab>
[[nodiscard]] Report sweep_prefab(std::string_view name, const Prefab& prefab) {
  Report report = sweep<World>(name, [&](World& world) { return world.create(prefab); });
  report += sweep<World>(std::string{name} + " twice with create_many", [&](World& world) {
    std::array<Entity, 2> made;
    return world.create_many(std::array<Prefab, 2>{prefab, prefab}, made);
  });
  report += sweep<World>(std::string{name} + " twice in a transaction", [&](World& world) {
    Transaction transaction{world};
    transaction.create(prefab);
    transaction.create(prefab);
    return transaction.commit();
  });
  return report;
}

}  // namespace kiln::testing
