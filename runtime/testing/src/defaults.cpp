#include "defaults.hpp"

#include <kiln/detail/values/values.hpp>

namespace kiln::testing::detail {

Defaults::Defaults(const kiln::detail::Type& type, std::size_t count)
    : type_{type}, count_{count}, values_{type, count} {
  for (std::size_t index = 0; index < count; ++index) type.construct(values_.at(index));
}

Defaults::~Defaults() {
  if (type_.trivial) return;
  for (std::size_t index = 0; index < count_; ++index) type_.destroy(values_.at(index));
}

Result<Entity> create(Core& core, Id prefab) {
  if (prefab == kiln::detail::none) {
    if (!admit_entities(core, 1)) return core.failure;
    return spawn(core, kiln::detail::empty_kind);
  }
  const kiln::detail::PrefabInfo& info = core.schema.prefabs[prefab];
  const Entity made = info.make.one(core, info, Defaults{info.type}.first());
  if (!made) return core.failure;
  return made;
}

Result<void> add_copy(Core& core, Id component, Entity entity, const Defaults& value) {
  const kiln::detail::Type& type = core.schema.components[component].type;
  return add_new(core, component, entity, [&](void* place) {
    type.construct(place);
    copy_persistent(type, static_cast<std::byte*>(place), value.first());
  });
}

}  // namespace kiln::testing::detail
