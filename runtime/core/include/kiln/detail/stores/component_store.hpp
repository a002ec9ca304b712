#pragma once

#include <kiln/detail/stores/bitset.hpp>
#include <kiln/detail/stores/pool.hpp>
#include <kiln/detail/stores/tables.hpp>
#include <kiln/detail/values/buffer.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Whether what is freed may be used again at once, or must stay readable until a sweep.
enum class Reuse : std::uint8_t { at_once, after_sweep };

/// A flag, a column indexed by slot, or a pool.
struct ComponentStore {
  /// Of a flag or a column, only the bits of living entities mean anything. A pool's are exact.
  Bitset present;
  Values values;
  Pool pool;
  const ComponentInfo* info = nullptr;
  const Hooks* hooks = nullptr;
  Bitset announced;             // on_added has succeeded and on_removed has yet to run
  std::int64_t open_hooks = 0;  // counted apart from those bits, so that validate can compare

  ComponentStore() = default;
  ComponentStore(const ComponentStore&) = delete;
  ComponentStore& operator=(const ComponentStore&) = delete;
  ~ComponentStore();

  [[nodiscard]] bool is_pool() const { return info->role == Role::pool; }

  [[nodiscard]] std::byte* value_of(Slot slot) const {
    return values.at(is_pool() ? pool.items_by_slot()[slot] : slot);
  }

  [[nodiscard]] std::uint32_t count(const Bitset& alive) const;

  template <class Visit>
  void for_each_holder(const Bitset& alive, Visit visit) const {
    present.for_each_word([&](std::uint32_t block) {
      Word left = present.word(block) & alive.word(block);
      while (left != 0) visit(block * block_size + take_lowest(left));
    });
  }

  void release_item(Slot slot, Reuse reuse);
  void sweep();

  /// Takes it from every holder, and runs no hook.
  void clear();
  void swap_slots(Slot a, Slot b);

  /// Leaves the transient fields of a hooked component at their defaults, and runs no hook.
  void copy_from(const ComponentStore& other, const Bitset& alive, std::uint32_t blocks);

 private:
  [[nodiscard]] bool clears_transients() const;
  void destroy_item(std::uint32_t item) const;
  void destroy_all_items();
  void copy_item(std::size_t index, const ComponentStore& other) const;
};

/// Finds a T by slot, for a slot that has one.
template <class T>
class Locator {
 public:
  KILN_INLINE explicit Locator(const ComponentStore& store)
      : values_{store.values.as<T>()}, items_{store.pool.items_by_slot()} {}

  KILN_INLINE T& operator[](std::size_t slot) const {
    if constexpr (role_of<T> == Role::flag) {
      return *values_;
    } else if constexpr (role_of<T> == Role::pool) {
      return values_[items_[slot]];
    } else {
      return values_[slot];
    }
  }

 private:
  T* values_;
  const std::uint32_t* items_;
};

}  // namespace kiln::detail
