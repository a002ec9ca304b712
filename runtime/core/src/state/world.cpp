#include <kiln/detail/state/world.hpp>

namespace kiln::detail {

Core* begin_world(const SchemaInfo& schema, std::span<const std::uint32_t> capacities,
                  const Hooks* hooks) {
  return new Core{schema, capacities, hooks};
}

void end_world(Core* core) {
  if (core != nullptr) withdraw_all(*core);
  delete core;
}

}  // namespace kiln::detail
