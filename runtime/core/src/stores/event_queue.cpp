#include <kiln/detail/stores/event_queue.hpp>

#include <algorithm>

namespace kiln::detail {

EventQueue::EventQueue(const EventInfo& info, std::uint32_t capacity)
    : info_{&info},
      ring_{info.type, capacity},
      readers_{info.readers.size()},
      capacity_{capacity} {}

std::size_t EventQueue::reader_index(Id system) const {
  return static_cast<std::size_t>(std::ranges::find(info_->readers, system) -
                                  info_->readers.begin());
}

EventQueue::Window EventQueue::window(Id system) const {
  return system == none ? Window{oldest(), end_} : readers_[reader_index(system)];
}

std::uint64_t EventQueue::oldest() const {
  return readers_.size() == 0 ? cleared_ : std::ranges::min(readers_, {}, &Window::first).first;
}

Id EventQueue::slowest_reader() const {
  if (readers_.size() == 0) return none;
  const Window* slowest = std::ranges::min_element(readers_, {}, &Window::first);
  return info_->readers[static_cast<std::size_t>(slowest - readers_.begin())];
}

void EventQueue::push(const void* event) {
  copy_bytes(at(end_++), event, info_->type.size);
  peak_ = std::max(peak_, size());
}

void EventQueue::end_reading(Id system) {
  Window& window = readers_[reader_index(system)];
  window.first = window.end;
}

void EventQueue::discard_all() {
  cleared_ = end_;
  std::ranges::fill(readers_, Window{end_, end_});
}

void EventQueue::skip(Id system, std::uint32_t count) {
  Window& window = readers_[reader_index(system)];
  window.end = window.first += count;
}

void EventQueue::copy_from(const EventQueue& other) {
  readers_.copy_from(other.readers_, readers_.size());
  cleared_ = other.cleared_;
  end_ = other.end_;
  peak_ = std::max(peak_, other.peak_);
  for (std::uint64_t number = oldest(); number != end_; ++number) {
    copy_bytes(at(number), other.at(number), info_->type.size);
  }
}

}  // namespace kiln::detail
