// A schema's worlds with their type erased, so that the sweeps themselves are compiled once.
#pragma once

#include <kiln/detail/state/world.hpp>
#include <kiln/function_ref.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

namespace kiln::testing::detail {

using kiln::detail::Core, kiln::detail::Id, kiln::detail::SchemaInfo, kiln::detail::Step;

using Sizes = std::span<const std::uint32_t>;  // the members of a Capacities

struct Worlds {
  const SchemaInfo& schema;
  Sizes default_sizes;

  /// Constructs a world, lends it, and destroys it.
  void (*lend)(Sizes sizes, FunctionRef<void(Core&)> use);
};

template <class World>
Worlds worlds_of() {
  using Contents = kiln::detail::Contents<World>;
  using Numbers = kiln::detail::CapacityArray<World>;
  static constexpr auto defaults = std::bit_cast<Numbers>(typename Contents::Capacities{});
  const auto lend = [](Sizes sizes, FunctionRef<void(Core&)> use) {
    Numbers numbers{};
    std::ranges::copy(sizes, numbers.begin());
    World world{std::bit_cast<typename Contents::Capacities>(numbers)};
    use(kiln::detail::Inside::core(world));
  };
  return {Contents::tables, defaults, lend};
}

template <class World>
World& world_of(Core& core) {
  return *static_cast<World*>(const_cast<void*>(core.world));
}

}  // namespace kiln::testing::detail
