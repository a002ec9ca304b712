#pragma once

#include <kiln/detail/support.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace kiln::immediate {

/// Names one thing for as long as it lasts. Its index is reused afterwards, but the id never is.
/// `Id{}` is null.
struct Id {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;

  constexpr explicit operator bool() const { return generation != 0; }
  friend constexpr std::strong_ordering operator<=>(Id, Id) = default;
};

/// Hands out ids whose indexes stay below the most that were ever in use at once.
class IdAllocator {
 public:
  [[nodiscard]] Id allocate() {
    if (first_free_ == end_of_list) {
      if (slots_.size() == in_use) detail::panic("IdAllocator::allocate", "every index is taken");
      slots_.emplace_back();
      first_free_ = bound() - 1;
    }
    const std::uint32_t index = first_free_;
    Slot& slot = slots_[index];
    first_free_ = slot.next_free;
    slot.next_free = in_use;
    ++size_;
    return {index, ++slot.generation};
  }

  /// False, with nothing changed, if the id is null or was already released.
  bool release(Id id) {
    if (!contains(id)) return false;
    Slot& slot = slots_[id.index];
    slot.next_free = first_free_;
    // An index that has run out of generations is retired, so that no id is issued twice.
    if (slot.generation != UINT32_MAX) first_free_ = id.index;
    --size_;
    return true;
  }

  [[nodiscard]] bool contains(Id id) const {
    return id.index < slots_.size() && slots_[id.index].next_free == in_use &&
           slots_[id.index].generation == id.generation;
  }

  /// How many ids are in use.
  [[nodiscard]] std::size_t size() const { return size_; }

  /// Every index is below this, so it is the size of an array that ids index.
  [[nodiscard]] std::uint32_t bound() const { return static_cast<std::uint32_t>(slots_.size()); }

  void reserve(std::size_t count) { slots_.reserve(count); }

 private:
  static constexpr std::uint32_t end_of_list = UINT32_MAX;
  static constexpr std::uint32_t in_use = UINT32_MAX - 1;

  struct Slot {
    std::uint32_t next_free = end_of_list;
    std::uint32_t generation = 0;
  };

  std::vector<Slot> slots_;
  std::uint32_t first_free_ = end_of_list;
  std::size_t size_ = 0;
};

}  // namespace kiln::immediate
