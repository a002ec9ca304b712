#include <kiln/detail/stores/event_queue.hpp>

#include <algorithm>

namespace kiln::detail {

EventQueue::EventQueue(const EventInfo& info, std::uint32_t capacity)
    : info_{&info},
      ring_{info.type, capacity},
      readers_{info.readers.size()},
      observers_{info.observers.size()},
      capacity_{capacity} {}

template <class Self>
auto& EventQueue::cursor_of(Self& queue, Id system) {
  const auto place_in = [&](std::span<const Id> systems) {
    return static_cast<std::size_t>(std::ranges::find(systems, system) - systems.begin());
  };
  const std::size_t reader = place_in(queue.info_->readers);
  if (reader < queue.readers_.size()) return queue.readers_[reader];
  return queue.observers_[place_in(queue.info_->observers)];
}

EventQueue::Window EventQueue::window(Id system) const {
  return system == none ? Window{oldest(), end_} : cursor_of(*this, system);
}

std::uint64_t EventQueue::oldest() const {
  if (readers_.size() != 0) return std::ranges::min(readers_, {}, &Window::first).first;
  return observers_.size() != 0 ? end_ : cleared_;
}

EventQueue::Window EventQueue::unseen() const {
  std::uint64_t first = oldest();
  for (const Window& observer : observers_) first = std::min(first, observer.first);
  return {std::max(first, oldest_intact()), end_};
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

void EventQueue::begin_reading(Id system) {
  Window& window = cursor_of(*this, system);
  window = {std::max(window.first, oldest_intact()), end_};
}

void EventQueue::end_reading(Id system) {
  Window& window = cursor_of(*this, system);
  window.first = window.end;
}

void EventQueue::discard_all() {
  cleared_ = end_;
  std::ranges::fill(readers_, Window{end_, end_});
}

void EventQueue::skip(Id system, std::uint32_t count) {
  Window& window = cursor_of(*this, system);
  window.end = window.first += count;
}

void EventQueue::skip_observers() { std::ranges::fill(observers_, Window{end_, end_}); }

void EventQueue::copy_from(const EventQueue& other) {
  readers_.copy_from(other.readers_, readers_.size());
  cleared_ = other.cleared_;
  end_ = other.end_;
  skip_observers();
  peak_ = std::max(peak_, other.peak_);
  for (std::uint64_t number = oldest(); number != end_; ++number) {
    copy_bytes(at(number), other.at(number), info_->type.size);
  }
}

}  // namespace kiln::detail
