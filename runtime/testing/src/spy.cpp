#include "spy.hpp"

namespace kiln::testing::detail {

void Spy::attach(Core& core) {
  for (const Id id : core.schema.hooked) {
    kiln::detail::ComponentStore& store = core.components[id];
    hooks_[id] = {{added, removed}, store.hooks, &core, id, store.count(core.entities.alive())};
    store.hooks = &hooks_[id];
  }
}

void Spy::detach(Core& core) const {
  for (const Id id : core.schema.hooked) core.components[id].hooks = hooks_[id].real;
}

Result<void> Spy::check(const Core& core) const {
  for (const Id id : core.schema.hooked) {
    const std::uint32_t holders = core.components[id].count(core.entities.alive());
    if (open(id) == holders) continue;
    return Error{core.schema.components[id].name,   " has ",  holders,
                 " holders, but on_added has run ", open(id), " more times than on_removed"};
  }
  return validate(core);
}

Result<void> Spy::added(const kiln::detail::Hooks& self, const void* world, Entity entity,
                        void* value) {
  const auto& watched = static_cast<const Watched&>(self);
  const std::string_view name = watched.core->schema.components[watched.component].name;
  kiln::detail::FaultInjector* const faults = watched.core->faults;
  if (faults != nullptr && faults->refuses(Step::hook, name)) {
    return Error{"on_added of ", name, " refused"};
  }
  const Result<void> accepted = watched.real->added(*watched.real, world, entity, value);
  if (accepted) ++watched.open;
  return accepted;
}

void Spy::removed(const kiln::detail::Hooks& self, const void* world, Entity entity, void* value) {
  const auto& watched = static_cast<const Watched&>(self);
  --watched.open;
  watched.real->removed(*watched.real, world, entity, value);
}

}  // namespace kiln::testing::detail
