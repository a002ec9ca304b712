#pragma once

#include <kiln/detail/values/buffer.hpp>
#include <kiln/entity.hpp>

namespace kiln::detail {

/// Distinct slots in order, threaded through an array with a place for each, so that any number of
/// them needs no memory of its own. Queues that share no slot can share an array.
class SlotQueue {
 public:
  explicit SlotQueue(Buffer<Slot>& next) : next_{next} {}

  void push(Slot slot) {
    next_[slot] = none;
    (first_ == none ? first_ : next_[last_]) = slot;
    last_ = slot;
  }

  /// `visit` may push more, which are visited too.
  template <class Visit>
  void for_each_from(Slot slot, Visit visit) const {
    for (; slot != none; slot = next_[slot]) visit(slot);
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for_each_from(first_, visit);
  }

 private:
  Buffer<Slot>& next_;
  Slot first_ = none;
  Slot last_ = none;
};

}  // namespace kiln::detail
