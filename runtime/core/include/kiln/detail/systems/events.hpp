// Emitting, reading, sending and receiving.
#pragma once

#include <kiln/detail/queries/rights.hpp>
#include <kiln/detail/stores/core.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace kiln::detail {

Error split_error();

Result<void> emit(Core& core, Id queue, const void* event);
Result<void> send(Core& core, Id inbox, Entity addressee, const void* message);

/// Hands over the messages that were waiting when it began, for as long as the addressee lives.
template <class Message, class Rights, class Receiver>
void receive(Core& core, const Rights& rights, Entity addressee, Receiver& receiver) {
  Inbox& inbox = core.inboxes[store_id<Message, Role::inbox, Right::write>(rights)];
  if (rights.is_split()) panic("cannot receive", split_error().message());
  if (!core.entities.is_alive(addressee)) return;
  const Hold hold{core};
  const Slot slot = Handle::slot(addressee);
  for (std::uint32_t left = inbox.count(slot); left != 0; --left) {
    const void* waiting = core.entities.is_alive(addressee) ? inbox.pop(slot) : nullptr;
    if (waiting == nullptr) return;
    Message message = *static_cast<const Message*>(waiting);  // the receiver may send another
    receiver(message);
  }
}

/// The events that were queued when the range was made, oldest first.
template <class Event>
class EventRange {
 public:
  class iterator {  // NOLINT(readability-identifier-naming)
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Event;
    using difference_type = std::ptrdiff_t;
    using pointer = const Event*;
    using reference = const Event&;

    iterator() = default;
    iterator(const EventQueue& queue, EventQueue::Window left) : queue_{&queue}, left_{left} {
      skip_departed();
    }

    const Event& operator*() const { return *operator->(); }
    const Event* operator->() const {
      return static_cast<const Event*>(static_cast<const void*>(queue_->at(left_.first)));
    }
    bool operator==(const iterator& other) const { return left_.first == other.left_.first; }

    iterator& operator++() {
      ++left_.first;
      skip_departed();
      return *this;
    }

    iterator operator++(int) {
      const iterator before = *this;
      ++*this;
      return before;
    }

   private:
    friend EventRange;

    // The loop's body may have cleared the queue and filled its ring again.
    void skip_departed() {
      const std::uint64_t oldest = queue_->oldest_intact();
      if (left_.first < oldest) left_.first = oldest < left_.end ? oldest : left_.end;
    }

    const EventQueue* queue_ = nullptr;
    EventQueue::Window left_;
  };

  EventRange(const EventQueue& queue, Id system) : queue_{&queue}, window_{queue.window(system)} {}

  [[nodiscard]] iterator begin() const { return {*queue_, window_}; }
  [[nodiscard]] iterator end() const { return {*queue_, {window_.end, window_.end}}; }
  [[nodiscard]] std::size_t size() const {
    return static_cast<std::size_t>(window_.end - begin().left_.first);
  }
  [[nodiscard]] bool empty() const { return size() == 0; }

 private:
  const EventQueue* queue_;
  EventQueue::Window window_;
};

}  // namespace kiln::detail
