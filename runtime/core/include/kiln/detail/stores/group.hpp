#pragma once

#include <kiln/detail/stores/component_store.hpp>

#include <cstdint>

namespace kiln::detail {

/// Keeps the values of its members, which are the holders of all its components, side by side and
/// in one order. A new member goes last, and the last takes the position of one that leaves. So
/// taking back the newest members, as a failed call does, leaves the order as it was.
///
/// Under a loop nothing moves. A member that leaves is then a *gap* in the packed values, and a new
/// one is a *joiner* whose values are in their usual places, until the group settles.
class Group {
 public:
  Group() = default;
  Group(const Group&) = delete;
  Group& operator=(const Group&) = delete;
  ~Group();

  /// `stores` are all of the world's, and must outlive it.
  void set_up(const GroupInfo& group, ComponentStore* stores, std::uint32_t slots);

  [[nodiscard]] const GroupInfo& info() const { return *info_; }
  [[nodiscard]] std::uint32_t count() const { return packed_ - gaps_.count() + joiners_.count(); }
  [[nodiscard]] KILN_INLINE bool is_packed(Slot slot) const { return positions_[slot] != none; }
  [[nodiscard]] bool is_settled() const { return settled_; }

  /// Whether a living entity has all its components.
  [[nodiscard]] bool is_held_by(Slot slot) const {
    Word holders = bit_of(slot);
    for (const Id id : info_->components) holders &= stores_[id].present.word(block_of(slot));
    return holders != 0;
  }

  /// How many positions are in use, gaps included.
  [[nodiscard]] KILN_INLINE std::uint32_t packed() const { return packed_; }
  [[nodiscard]] KILN_INLINE const Slot* slots_by_position() const { return slots_.begin(); }
  [[nodiscard]] const Bitset& gaps() const { return gaps_; }
  [[nodiscard]] const Bitset& joiners() const { return joiners_; }

  /// Visits the members' slots in the order that they have once it has settled.
  template <class Visit>
  void for_each(Visit visit) const {
    std::uint32_t end = packed_;
    for (std::uint32_t position = 0; position < end; ++position) {
      if (!gaps_.test(position)) {
        visit(slots_[position]);
        continue;
      }
      do --end;
      while (end > position && gaps_.test(end));
      if (end > position) visit(slots_[end]);
    }
    joiners_.for_each(visit);
  }

  // These three move values, so no loop may be open.

  /// For a living slot that is not packed. False unless it holds all the components.
  KILN_INLINE bool pack(Slot slot) {
    const std::uint32_t position = packed_;
    if (!move_.pack(stores_, slot, position)) return false;
    packed_ = position + 1;
    positions_[slot] = position;
    slots_[position] = slot;
    return true;
  }

  // For any slot that has just lost a component, or is about to die.
  KILN_INLINE void unpack(Slot slot) {
    if (is_packed(slot)) vacate(std::exchange(positions_[slot], none), slot);
  }
  void discard(Slot slot) {
    if (is_packed(slot)) vacate(std::exchange(positions_[slot], none), none);
  }

  // The same three under a loop. The first is for a packed slot too, if it has regained
  // `component`.
  void pack_later(Slot slot, Id component = none);
  void unpack_later(Slot slot);
  void discard_later(Slot slot);

  /// Closes the gaps from the front, and then packs the joiners in rising order of slot.
  void settle();

  /// Forgets its members, and destroys their packed values.
  void clear();
  void renumber(const Slot* new_slots);

  /// Its stores must have been copied already. The copy is settled.
  void copy_from(const Group& other, std::uint32_t blocks);
  [[nodiscard]] bool agrees_with(const Bitset& alive) const;

 private:
  /// Gives the values there back to `slot`, if any. The last position is this one, or no gap.
  KILN_INLINE void vacate(std::uint32_t position, Slot slot) {
    const std::uint32_t last = --packed_;
    if (position != last) positions_[slots_[position] = slots_[last]] = position;
    move_.unpack(stores_, slot, position, last);
  }

  void destroy_values();

  const GroupInfo* info_ = nullptr;
  GroupInfo::Movers move_{};  // a copy, one load nearer
  ComponentStore* stores_ = nullptr;
  Buffer<std::uint32_t> positions_;  // by slot; `none` unless it is packed
  Buffer<Slot> slots_;               // by position; `none` for a gap that a death left
  std::uint32_t packed_ = 0;
  bool settled_ = true;
  Bitset gaps_;     // by position
  Bitset joiners_;  // by slot
};

}  // namespace kiln::detail
