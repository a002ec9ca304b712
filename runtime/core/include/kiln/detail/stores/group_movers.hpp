// What a group's table points to. Knowing the types makes each move a few instructions.
#pragma once

#include <kiln/detail/stores/component_store.hpp>

#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

namespace kiln::detail {

/// Moves one component's values. A packed holder keeps its item of a pool, with the defaults in it,
/// so that the pool need know nothing of groups.
template <class T>
struct Mover {
  static void pack(ComponentStore& store, Slot slot, std::uint32_t position) {
    new (store.packed<T>() + position) T(take(UsualPlace<T>{store}[slot]));
  }

  static void unpack(ComponentStore& store, Slot slot, std::uint32_t position, std::uint32_t last) {
    T* const packed = store.packed<T>();
    if (slot != none && (StoredAs<T, Storage::column> || store.present.test(slot))) {
      UsualPlace<T>{store}[slot] = std::move(packed[position]);
    }
    if (position != last) packed[position] = std::move(packed[last]);
    packed[last].~T();
  }

  static void repack(ComponentStore& store, Slot slot, std::uint32_t position) {
    store.packed<T>()[position] = take(UsualPlace<T>{store}[slot]);
  }

  static T take(T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      return std::move(value);
    } else {
      return std::exchange(value, T{});
    }
  }
};

template <StoredAs<Storage::flag> T>
struct Mover<T> {
  static void pack(auto&&... /*where*/) {}
  static void unpack(auto&&... /*where*/) {}
  static void repack(auto&&... /*where*/) {}
};

template <class Schema, class... Types>
inline constexpr GroupInfo::Movers movers = {
    .pack =
        [](ComponentStore* stores, Slot slot, std::uint32_t position) {
          if (!(stores[Schema::template id<Types>].present.test(slot) && ...)) return false;
          (Mover<Types>::pack(stores[Schema::template id<Types>], slot, position), ...);
          return true;
        },
    .unpack =
        [](ComponentStore* stores, Slot slot, std::uint32_t position, std::uint32_t last) {
          (Mover<Types>::unpack(stores[Schema::template id<Types>], slot, position, last), ...);
        },
    .repack =
        [](ComponentStore* stores, Id component, Slot slot, std::uint32_t position) {
          ((component == Schema::template id<Types>
                ? Mover<Types>::repack(stores[component], slot, position)
                : void()),
           ...);
        },
};

}  // namespace kiln::detail
