#include <kiln/detail/systems/events.hpp>

#include <kiln/detail/entities/admission.hpp>

namespace kiln::detail {
namespace {

bool takes_another(Core& core, const auto& store) {
  const std::size_t room = store.capacity() - store.size();
  if (core.faults == nullptr) return room != 0;
  return has_room(core, Step::event, store.info().name, store.info().capacity, room);
}

}  // namespace

Error split_error() {
  return Error{"events cannot be used inside each_parallel or parallel_for, whose order varies"};
}

Result<void> emit(Core& core, Id queue, const void* event) {
  EventQueue& store = core.events[queue];
  if (takes_another(core, store)) {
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
  if (!takes_another(core, store)) {
    return Error{"inbox ", store.info().name, " is full (", store.capacity(), ")"};
  }
  const Slot slot = Handle::slot(addressee);
  store.push(slot, message);
  core.entities.entangle_atomically(block_of(slot), bit_of(slot));  // other senders may be running
  return {};
}

}  // namespace kiln::detail
