#pragma once

#include <kiln/detail/stores/bitset.hpp>
#include <kiln/detail/stores/chains.hpp>
#include <kiln/detail/stores/tables.hpp>
#include <kiln/detail/values/buffer.hpp>

#include <cstdint>

namespace kiln::detail {

/// The waiting messages of one type: a fixed pool, threaded into a queue for each addressee.
class Inbox {
 public:
  Inbox() = default;
  Inbox(const EventInfo& info, std::uint32_t capacity, std::uint32_t slots);

  [[nodiscard]] const EventInfo& info() const { return *info_; }
  [[nodiscard]] std::uint32_t capacity() const {
    return static_cast<std::uint32_t>(chains_.links.size());
  }
  [[nodiscard]] std::uint32_t size() const { return state_.size; }
  [[nodiscard]] std::uint32_t peak() const { return state_.touched; }
  [[nodiscard]] const Bitset& addressees() const { return addressees_; }
  [[nodiscard]] std::uint32_t count(Slot slot) const;

  /// Visits the entity's messages, oldest first.
  template <class Visit>
  void for_each(Slot slot, Visit visit) const {
    if (!addressees_.test(slot)) return;
    chains_.for_each(first_[slot], [&](std::uint32_t item) { visit(messages_.at(item)); });
  }

  /// There must be room.
  void push(Slot slot, const void* message);

  /// Removes the entity's oldest message, which stays readable until the next push. Null if none.
  const void* pop(Slot slot);

  void swap_slots(Slot a, Slot b);
  void copy_from(const Inbox& other, std::uint32_t blocks);
  [[nodiscard]] Result<void> validate(const Bitset& alive) const;

 private:
  struct State {
    std::uint32_t size = 0;
    std::uint32_t touched = 0;        // no item past these has ever been used
    std::uint32_t first_free = none;  // threaded through Link::next
  };

  const EventInfo* info_ = nullptr;
  Bitset addressees_;
  Buffer<std::uint32_t> first_;
  Chains chains_;
  Values messages_;
  State state_;
};

}  // namespace kiln::detail
