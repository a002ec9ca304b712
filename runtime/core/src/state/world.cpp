#include <kiln/detail/state/world.hpp>

namespace kiln::detail {

Core* begin_world(const SchemaInfo& schema, std::span<const std::uint32_t> capacities,
                  const Hooks* hooks) {
  for (const TableInfo& table : schema.tables) table.get();  // which decodes it, the first time
  return new Core{schema, capacities, hooks};
}

void end_world(Core* core) {
  if (core == nullptr) return;
  withdraw_all(*core);
  if (core->loops.holds != 0 || core->transactions.open != 0) {
    core->abandon();
  } else {
    delete core;
  }
}

void end_world_to_assign(Core* core) {
  if (core == nullptr) return;
  if (const Result<void> rest = core->expect_at_rest("assign to a world"); !rest) {
    panic(rest.error().message());
  }
  if (core->faults != nullptr) panic("cannot assign to a world while a sweep is failing its steps");
  end_world(core);
}

}  // namespace kiln::detail
