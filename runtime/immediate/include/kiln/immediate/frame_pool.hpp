#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace kiln::immediate {

/// Interchangeable objects, of which each frame takes as many as it needs. They are made once and
/// then reused, so an object that is taken still holds whatever its last user left in it.
template <class T>
class FramePool {
 public:
  /// Takes back every object.
  void begin_frame() {
    taken_before_ = taken_;
    taken_ = 0;
  }

  /// Calls `create()` if every object is taken, which may move the others.
  template <class Create>
  T& take(Create&& create) {
    if (taken_ == objects_.size()) objects_.push_back(create());
    return objects_[taken_++];
  }

  T& take() {
    return take([] { return T{}; });
  }

  /// This frame's objects, in the order that they were taken.
  [[nodiscard]] std::span<T> taken() { return {objects_.data(), taken_}; }
  [[nodiscard]] std::span<const T> taken() const { return {objects_.data(), taken_}; }

  /// Those that the last frame took and this one has not: the ones to hide.
  [[nodiscard]] std::span<T> left_over() {
    return {objects_.data() + taken_, taken_before_ > taken_ ? taken_before_ - taken_ : 0};
  }

  /// How many objects exist, which is the most that any frame has taken.
  [[nodiscard]] std::size_t capacity() const { return objects_.size(); }

 private:
  std::vector<T> objects_;
  std::size_t taken_ = 0;
  std::size_t taken_before_ = 0;
};

}  // namespace kiln::immediate
