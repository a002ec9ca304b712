#include <kiln/detail/entities/requirements.hpp>

#include <algorithm>

namespace kiln::detail {
namespace {

/// Visits each holder that lacks something which it requires, up to the first failure.
template <class Visit>
Result<void> for_each_lack(const Core& core, Visit visit) {
  Result<void> result;
  for (const ComponentStore& store : core.components) {
    for (const Id required : store.info->required) {
      store.for_each_holder(core.entities.alive(), [&](Slot slot) {
        if (result && !core.components[required].present.test(slot)) {
          result = visit(*store.info, required, slot);
        }
      });
    }
  }
  return result;
}

}  // namespace

Result<void> supply_all(Core& core) {
  return for_each_lack(core, [&](const ComponentInfo& holder, Id id, Slot slot) -> Result<void> {
    ComponentStore& store = core.components[id];
    if (store.info->capacity != none && store.pool().available() == 0) {
      return Error{holder.name,
                   " requires ",
                   store.info->name,
                   ", whose pool is full (",
                   store.pool().capacity(),
                   ")"};
    }
    store.attach_default(slot);
    return {};
  });
}

bool may_refuse_contents(const SchemaInfo& schema) {
  return std::ranges::any_of(schema.indexes, &IndexInfo::unique) ||
         std::ranges::any_of(schema.pools,
                             [&](Id id) { return !schema.components[id].dependents.empty(); });
}

Result<void> validate_requirements(const Core& core) {
  return for_each_lack(
      core, [&](const ComponentInfo& holder, Id id, Slot /*slot*/) -> Result<void> {
        return Error{"a holder of ", holder.name, " lacks ", core.schema.components[id].name};
      });
}

}  // namespace kiln::detail
