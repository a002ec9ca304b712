#pragma once

#include <kiln/detail/stores/bitset.hpp>
#include <kiln/detail/stores/chains.hpp>
#include <kiln/detail/stores/tables.hpp>

#include <cstdint>

namespace kiln::detail {

/// One declared list: for each entity, its owner and its members.
class ListStore {
 public:
  ListStore() = default;
  ListStore(const ListInfo& info, std::uint32_t slots);

  [[nodiscard]] const ListInfo& info() const { return *info_; }
  [[nodiscard]] Slot owner(Slot slot) const { return members_.test(slot) ? owner_[slot] : none; }
  [[nodiscard]] Slot first(Slot slot) const { return owners_.test(slot) ? first_[slot] : none; }
  [[nodiscard]] const Bitset& owners() const { return owners_; }
  [[nodiscard]] const Bitset& members() const { return members_; }
  [[nodiscard]] Chains& chains() { return chains_; }

  /// `visit` may unlink the member that it is given.
  template <class Visit>
  void for_each_member(Slot owner, Visit visit) const {
    chains_.for_each(first(owner), visit);
  }

  /// Steps through `root` and all below it, owners before their members. Ends with `none`.
  [[nodiscard]] Slot next_in_tree(Slot root, Slot slot) const;
  [[nodiscard]] bool is_in_tree(Slot root, Slot slot) const;

  void link(Slot owner, Slot member);
  void unlink(Slot member);

  /// Takes the entity out of its owner's list and releases its members.
  void isolate(Slot slot);

  void swap_slots(Slot a, Slot b);
  void renumber(const Slot* new_slots);
  void copy_from(const ListStore& other, std::uint32_t blocks);
  [[nodiscard]] Result<void> validate(const Bitset& alive) const;

 private:
  const ListInfo* info_ = nullptr;
  Bitset members_;  // the slots whose owner_ and links mean something
  Bitset owners_;   // the slots whose first_ does
  Buffer<Slot> owner_;
  Buffer<Slot> first_;
  Chains chains_;
};

}  // namespace kiln::detail
