#pragma once

#include <kiln/detail/stores/bitset.hpp>
#include <kiln/detail/stores/chains.hpp>
#include <kiln/function_ref.hpp>

#include <cstdint>

namespace kiln::detail {

/// Which entity holds each item of a pooled component. The items themselves are the store's.
class Pool {
 public:
  Pool() = default;
  Pool(std::uint32_t capacity, std::uint32_t slots);

  [[nodiscard]] std::uint32_t capacity() const {
    return static_cast<std::uint32_t>(holder_.size());
  }
  [[nodiscard]] std::uint32_t held() const { return state_.held; }
  [[nodiscard]] std::uint32_t waiting() const { return state_.waiting; }
  [[nodiscard]] std::uint32_t available() const { return capacity() - held() - waiting(); }
  [[nodiscard]] std::uint32_t peak() const { return state_.peak; }

  /// No item past these has ever been used.
  [[nodiscard]] std::uint32_t touched() const { return state_.touched; }

  [[nodiscard]] KILN_INLINE const std::uint32_t* items_by_slot() const { return item_.begin(); }
  [[nodiscard]] const Slot* holders_by_item() const { return holder_.begin(); }
  [[nodiscard]] std::uint32_t oldest() const { return state_.oldest; }
  [[nodiscard]] Chains& chains() { return chains_; }

  /// Visits `(item, holder)`, oldest first.
  template <class Visit>
  void for_each(Visit visit) const {
    chains_.for_each(oldest(), [&](std::uint32_t item) { visit(item, holder_[item]); });
  }

  /// The item that `acquire` will take. One must be available.
  [[nodiscard]] std::uint32_t next_item() const {
    return state_.first_free != none ? state_.first_free : state_.touched;
  }

  void acquire(Slot slot);

  /// Takes the slot's item from it. The item must then be freed or set aside.
  std::uint32_t detach(Slot slot);
  void free(std::uint32_t item);
  void set_aside(std::uint32_t item);
  void free_those_set_aside(FunctionRef<void(std::uint32_t)> dispose);

  void clear() { state_ = {.peak = state_.peak}; }
  void swap_slots(Slot a, Slot b) { std::swap(item_[a], item_[b]); }
  void renumber_holders(const Slot* new_slots);
  void copy_from(const Pool& other);
  [[nodiscard]] bool agrees_with(const Bitset& holders) const;

 private:
  struct State {
    std::uint32_t held = 0;
    std::uint32_t waiting = 0;
    std::uint32_t peak = 0;
    std::uint32_t touched = 0;
    std::uint32_t oldest = none;
    std::uint32_t first_free = none;  // free and waiting items are threaded through Link::next
    std::uint32_t first_waiting = none;
  };

  Buffer<std::uint32_t> item_;
  Buffer<Slot> holder_;
  Chains chains_;
  State state_;
};

}  // namespace kiln::detail
