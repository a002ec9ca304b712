#include <kiln/detail/entities/admission.hpp>

namespace kiln::detail {
namespace {

/// Each entity and each item is a step of its own.
bool is_refused(Core& core, Step step, std::string_view store, std::size_t count) {
  for (std::size_t i = 0; core.faults != nullptr && i < count; ++i) {
    if (core.faults->refuses(step, store)) return true;
  }
  return false;
}

Error with_waiting(const Error& full, std::uint32_t waiting) {
  if (waiting == 0) return full;
  return Error{full.message(), "; ", waiting,
               waiting == 1 ? " freed slot waits" : " freed slots wait",
               " for the loop or system to end"};
}

}  // namespace

bool admit_entities_slowly(Core& core, std::size_t count) {
  const EntityTable& table = core.entities;
  if (count <= table.available() && !is_refused(core, Step::entity, {}, count)) return true;
  core.failure =
      with_waiting(Error{"entity table is full (", table.capacity(), ")"}, table.waiting());
  if (table.retired() != 0) {
    core.failure = Error{core.failure.message(), "; retired slots: ", table.retired()};
  }
  return false;
}

bool admit_items(Core& core, Id component, std::size_t count) {
  const Pool& pool = core.components[component].pool();
  const std::string_view name = core.components[component].info->name;
  if (count <= pool.available() && !is_refused(core, Step::pool_item, name, count)) return true;
  core.failure =
      with_waiting(Error{"pool ", name, " is full (", pool.capacity(), ")"}, pool.waiting());
  return false;
}

}  // namespace kiln::detail
