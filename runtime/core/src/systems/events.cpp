#include <kiln/detail/systems/events.hpp>

namespace kiln::detail {
namespace {

bool is_refused(Core& core, const EventInfo& event) {
  return core.faults != nullptr && core.faults->refuses(Step::event, event.name);
}

}  // namespace

Error split_error() {
  return Error{"events cannot be used inside each_parallel or parallel_for, whose order varies"};
}

Result<void> emit(Core& core, Id queue, const void* event) {
  EventQueue& store = core.events[queue];
  if (store.size() < store.capacity() && !is_refused(core, store.info())) {
    store.push(event);
    return {};
  }
  const Error full{"event queue ", store.info().name, " is full (", store.capacity(), ")"};
  const Id reader = store.slowest_reader();
  if (reader == none) return Error{full.message(), "; no system reads it, so call clear_events"};
  return Error{full.message(), "; ", core.schema.systems[reader].name, " has yet to read them"};
}

Result<void> send(Core& core, Id inbox, Entity addressee, const void* message) {
  Inbox& store = core.inboxes[inbox];
  if (!core.entities.is_alive(addressee)) {
    return Error{"cannot send ", store.info().name, " to a dead entity"};
  }
  if (store.size() == store.capacity() || is_refused(core, store.info())) {
    return Error{"inbox ", store.info().name, " is full (", store.capacity(), ")"};
  }
  store.push(Handle::slot(addressee), message);
  core.entities.entangle_atomically(Handle::slot(addressee));  // other senders may be running
  return {};
}

}  // namespace kiln::detail
