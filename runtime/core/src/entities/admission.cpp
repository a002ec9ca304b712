#include <kiln/detail/entities/admission.hpp>

namespace kiln::detail {
namespace {

Error with_waiting(const Error& full, std::uint32_t waiting) {
  if (waiting == 0) return full;
  return Error{full.message(), "; ", waiting,
               waiting == 1 ? " freed slot waits" : " freed slots wait",
               " for the loop or system to end"};
}

}  // namespace

bool has_room(Core& core, Step step, std::string_view name, Id capacity, std::size_t room,
              std::size_t count) {
  if (core.faults == nullptr) return count <= room;
  if (count > room) {
    core.faults->note_full(capacity);
    return false;
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (core.faults->refuses(step, name)) return false;
  }
  return true;
}

bool admit_entities_slowly(Core& core, std::size_t count, const PrefabInfo* prefab) {
  const EntityTable& table = core.entities;
  const std::string_view name = prefab != nullptr ? prefab->name : "";
  if (has_room(core, Step::entity, name, 0, table.available(), count)) return true;
  core.failure =
      with_waiting(Error{"entity table is full (", table.capacity(), ")"}, table.waiting());
  if (table.retired() != 0) {
    core.failure = Error{core.failure.message(), "; retired slots: ", table.retired()};
  }
  return false;
}

bool admit_items(Core& core, Id component, std::size_t count) {
  const Pool& pool = core.components[component].pool();
  const ComponentInfo& info = *core.components[component].info;
  if (has_room(core, Step::pool_item, info.name, info.capacity, pool.available(), count))
    return true;
  core.failure =
      with_waiting(Error{"pool ", info.name, " is full (", pool.capacity(), ")"}, pool.waiting());
  return false;
}

}  // namespace kiln::detail
