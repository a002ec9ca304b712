#include <kiln/detail/inspect/editing.hpp>

#include <kiln/detail/entities/components.hpp>
#include <kiln/detail/inspect/fields.hpp>
#include <kiln/detail/values/values.hpp>

namespace kiln::detail::inspect {

Result<bool> edit_component(Core& core, Id component, Slot slot,
                            FunctionRef<bool(std::byte*)> edit) {
  const ComponentStore& store = core.components[component];
  if (store.info->indexes == 0) return edit(store.value_of(slot));

  const Draft copy{store.info->type};
  store.copy_value(copy.value(), store.value_of(slot));
  if (!edit(copy.value())) return false;
  const auto assign = [&](void* place) {
    store.copy_value(static_cast<std::byte*>(place), copy.value());
  };
  return replace_indexed(core, component, slot, copy.value(), assign).transform([] {
    return true;
  });
}

}  // namespace kiln::detail::inspect
