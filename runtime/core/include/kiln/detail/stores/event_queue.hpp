#pragma once

#include <kiln/detail/stores/tables.hpp>
#include <kiln/detail/values/buffer.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// A ring of events, numbered as they are emitted, with a cursor for each system that reads them.
/// An observer's cursor holds nothing back: it reads what the ring happens to have.
class EventQueue {
 public:
  /// The events numbered from `first` up to `end`.
  struct Window {
    std::uint64_t first = 0;
    std::uint64_t end = 0;
  };

  EventQueue() = default;
  EventQueue(const EventInfo& info, std::uint32_t capacity);

  [[nodiscard]] const EventInfo& info() const { return *info_; }
  [[nodiscard]] std::uint32_t capacity() const { return capacity_; }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(end_ - oldest()); }
  [[nodiscard]] std::uint32_t peak() const { return peak_; }
  [[nodiscard]] std::byte* at(std::uint64_t number) const { return ring_.at(number % capacity_); }

  /// What a running system sees, or for `none`, all that is queued.
  [[nodiscard]] Window window(Id system) const;
  [[nodiscard]] std::uint64_t oldest() const;

  /// All that any system has yet to see.
  [[nodiscard]] Window unseen() const;

  /// No event from here on has been cleared or overwritten. Unlike `oldest`, this reads no cursor.
  [[nodiscard]] std::uint64_t oldest_intact() const {
    return end_ - cleared_ > capacity_ ? end_ - capacity_ : cleared_;
  }

  /// The system whose cursor is furthest behind, or `none` if no system reads these.
  [[nodiscard]] Id slowest_reader() const;

  /// There must be room.
  void push(const void* event);
  void clear_unless_read() {
    if (readers_.size() == 0 && observers_.size() == 0) cleared_ = end_;
  }

  // A system touches only its own cursor, so readers can run side by side.
  void begin_reading(Id system);
  void end_reading(Id system);

  // For loading, which empties the queue, pushes, and then moves each reader on.
  void discard_all();
  void skip(Id system, std::uint32_t count);
  void skip_observers();

  void copy_from(const EventQueue& other);

 private:
  template <class Self>
  static auto& cursor_of(Self& queue, Id system);

  const EventInfo* info_ = nullptr;
  Values ring_;
  Buffer<Window> readers_;
  Buffer<Window> observers_;
  std::uint64_t cleared_ = 0;
  std::uint64_t end_ = 0;
  std::uint32_t capacity_ = 0;
  std::uint32_t peak_ = 0;
};

}  // namespace kiln::detail
