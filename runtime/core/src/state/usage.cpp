#include <kiln/detail/state/inspection.hpp>

#include <algorithm>

namespace kiln::detail {

void measure_usage(const Core& core, std::span<Usage> rows) {
  const auto row = [](std::string_view name, const auto& store, std::uint32_t used) {
    return Usage{name, used, std::max(used, store.peak()), store.capacity()};
  };
  rows[0] = row("entities", core.entities, core.entities.taken());
  for (const ComponentStore& store : core.components) {
    const ComponentInfo& info = *store.info;
    if (info.capacity == none) continue;
    const Pool& pool = store.pool();
    rows[info.capacity] = row(info.name, pool, pool.capacity() - pool.available());
  }
  for (const EventQueue& queue : core.events) {
    rows[queue.info().capacity] = row(queue.info().name, queue, queue.size());
  }
  for (const Inbox& inbox : core.inboxes) {
    rows[inbox.info().capacity] = row(inbox.info().name, inbox, inbox.size());
  }
}

}  // namespace kiln::detail
