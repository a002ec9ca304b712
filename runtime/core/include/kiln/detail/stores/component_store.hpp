#pragma once

#include <kiln/detail/stores/bitset.hpp>
#include <kiln/detail/stores/pool.hpp>
#include <kiln/detail/stores/tables.hpp>
#include <kiln/detail/values/buffer.hpp>

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <string_view>

namespace kiln::detail {

/// Whether what is freed may be used again at once, or must stay readable until a sweep.
enum class Reuse : std::uint8_t { at_once, after_sweep };

/// Who holds one component, and their values. Only this class and Locator know how each kind of
/// Storage is laid out. A value is found by its index, which need not be its holder's slot.
///
/// The store of a component in a Group has a second stretch of values after the usual one, for the
/// entities that the group has packed.
class ComponentStore {
 public:
  ComponentStore() = default;
  ComponentStore(const ComponentStore&) = delete;
  ComponentStore& operator=(const ComponentStore&) = delete;
  ~ComponentStore();

  /// `capacities` are the world's. Without `all_hooks`, the store runs none.
  void set_up(const ComponentInfo& component, Id stagger, std::span<const std::uint32_t> capacities,
              const Hooks* all_hooks);

  /// The schema's word for its kind.
  [[nodiscard]] std::string_view kind_name() const;
  [[nodiscard]] bool is_grouped() const { return group != none; }
  [[nodiscard]] bool has_values() const { return info->storage != Storage::flag; }

  /// Whether its holders have an order of their own, which is part of the world. Such a store is
  /// told of each entity that comes or goes. Any other gets its bits with the entity's block.
  [[nodiscard]] bool keeps_order() const { return info->storage == Storage::pool; }

  /// Whether a loop over it is quicker when its holders' slots are neighbours.
  [[nodiscard]] bool gains_from_runs() const { return info->storage == Storage::column; }
  [[nodiscard]] bool entangles() const {
    return keeps_order() || info->hooks != none || info->indexes != 0;
  }

  [[nodiscard]] std::uint32_t count(const Bitset& alive) const;
  [[nodiscard]] std::uint32_t most_holders(std::uint32_t slots) const {
    return keeps_order() && pool_.capacity() < slots ? pool_.capacity() : slots;
  }

  [[nodiscard]] std::byte* value_at(std::size_t index) const { return values_.at(index); }
  [[nodiscard]] std::byte* value_of(Slot slot) const { return value_at(index_of(slot)); }

  [[nodiscard]] std::uint32_t index_of(Slot slot) const {
    if (positions_ != nullptr && positions_[slot] != none) return first_packed_ + positions_[slot];
    return keeps_order() ? pool_.items_by_slot()[slot] : has_values() ? slot : 0;
  }

  /// Says where its group has packed each slot, or `none`. The array must outlive its use.
  void follow(const std::uint32_t* positions) { positions_ = has_values() ? positions : nullptr; }
  [[nodiscard]] std::byte* packed_at(std::size_t position) const {
    return value_at(first_packed_ + position);
  }

  template <class T>
  [[nodiscard]] KILN_INLINE T* packed() const {
    return values_.as<T>() + first_packed_;
  }

  /// Visits the slots in rising order.
  template <class Visit>
  void for_each_holder(const Bitset& alive, Visit visit) const {
    present.for_each_word([&](std::uint32_t block) {
      Word left = present.word(block) & alive.word(block);
      while (left != 0) visit(block * block_size + take_lowest(left));
    });
  }

  /// Visits the slots in the store's own order, if it keeps one.
  template <class Visit>
  void for_each_in_order(const Bitset& alive, Visit visit) const {
    if (keeps_order()) {
      pool_.for_each([&](std::uint32_t /*item*/, Slot slot) { visit(slot); });
    } else {
      for_each_holder(alive, visit);
    }
  }

  // Giving it to a slot that has none is two steps: construct the value, then attach it.
  [[nodiscard]] KILN_INLINE std::byte* room_for(Slot slot) const {
    return value_at(keeps_order() ? pool_.next_item() : has_values() ? slot : 0);
  }
  void attach(Slot slot);
  void detach(Slot slot, Reuse reuse);

  // Both steps at once. A copy treats transient fields as `copy_from` does.
  void attach_default(Slot slot);
  void duplicate(Slot from, Slot to);

  /// Frees what was detached for reuse after a sweep.
  void sweep();

  /// Takes it from every holder, and runs no hook.
  void clear();

  /// Swaps each slot in turn with its partner, which is no earlier slot.
  void swap_slots(std::span<const Slot> partners);
  void renumber_holders(const Slot* new_slots) { pool_.renumber_holders(new_slots); }

  /// Leaves the transient fields of a hooked component at their defaults, and runs no hook.
  void copy_from(const ComponentStore& other, const Bitset& alive, std::uint32_t blocks);

  /// Assigns one value in the same way.
  void copy_value(std::byte* to, const std::byte* from) const;

  /// The limited room of a component that has a capacity.
  [[nodiscard]] KILN_INLINE const Pool& pool() const { return pool_; }
  [[nodiscard]] KILN_INLINE Pool& pool() { return pool_; }

  /// If it keeps no order, only the bits of living entities mean anything.
  Bitset present;
  bool is_required = false;  // not known at compile time, since an importer may require a module's
  Id group = none;           // as its info says, one load nearer
  const ComponentInfo* info = nullptr;
  const Hooks* hooks = nullptr;
  Bitset announced;             // on_added has succeeded and on_removed has yet to run
  std::int64_t open_hooks = 0;  // counted apart from those bits, so that validate can compare

 private:
  template <class T, bool may_be_packed>
  friend class Locator;

  [[nodiscard]] bool clears_transients() const;
  void destroy_item(std::uint32_t item) const;
  void destroy_all_items();

  Values values_;
  Pool pool_;
  const std::uint32_t* positions_ = nullptr;
  std::uint32_t first_packed_ = 0;
};

template <class T>
concept Packable = Grouped<T> && !StoredAs<T, Storage::flag>;

/// Finds a T by slot, for a slot that has one.
template <class T, bool may_be_packed = Packable<T>>
class Locator {
 public:
  KILN_INLINE explicit Locator(const ComponentStore& store)
      : values_{store.values_.as<T>()}, items_{store.pool_.items_by_slot()} {}

  KILN_INLINE T& operator[](std::size_t slot) const {
    if constexpr (StoredAs<T, Storage::flag>) {
      return *values_;
    } else if constexpr (StoredAs<T, Storage::pool>) {
      return values_[items_[slot]];
    } else {
      return values_[slot];
    }
  }

  /// Constructs the value of a slot that has none. The caller sees to a flag's or a column's bit.
  KILN_INLINE static void place(ComponentStore& store, Slot slot, T&& value) {
    if constexpr (StoredAs<T, Storage::pool>) {
      new (store.values_.as<T>() + store.pool_.next_item()) T(std::move(value));
      store.pool_.acquire(slot);
      store.present.set(slot);
    } else if constexpr (StoredAs<T, Storage::column>) {
      new (store.values_.as<T>() + slot) T(std::move(value));
    }
  }

 private:
  T* values_;
  const std::uint32_t* items_;
};

/// Finds the place that a T has while it is not packed. A new value is always constructed there.
template <class T>
using UsualPlace = Locator<T, false>;

template <class T>
class Locator<T, true> : public UsualPlace<T> {
 public:
  KILN_INLINE explicit Locator(const ComponentStore& store)
      : UsualPlace<T>{store}, packed_{store.packed<T>()}, positions_{store.positions_} {}

  KILN_INLINE T& operator[](std::size_t slot) const {
    const std::uint32_t position = positions_[slot];
    return position != none ? packed_[position] : UsualPlace<T>::operator[](slot);
  }

 private:
  T* packed_;
  const std::uint32_t* positions_;
};

}  // namespace kiln::detail
