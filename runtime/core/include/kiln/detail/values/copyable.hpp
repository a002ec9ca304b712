// A standard container claims to be copyable whatever it holds, and then its copy does not compile.
// These look inside. They know the containers by their members, and so include none of them.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace kiln::detail {

/// A class that only derives from a container may have a deep copy of its own.
template <class T>
inline constexpr bool is_template = false;

template <template <class...> class Holder, class... Items>
inline constexpr bool is_template<Holder<Items...>> = true;

template <template <class, std::size_t> class Holder, class Item, std::size_t N>
inline constexpr bool is_template<Holder<Item, N>> = true;

template <class T>
concept CollectionOrOptional = requires { typename T::value_type; } && (
    requires { typename T::allocator_type; } || requires { typename T::container_type; } ||
    requires(T holder) { holder.fill(*holder.begin()); } ||
    requires(T holder) { holder.reset(), holder.has_value(); });

template <class T>
concept TupleOrVariant = requires { std::tuple_size<T>::value; } ||
                         requires(T holder) { holder.valueless_by_exception(); };

/// The depth ends the search in a type that holds itself.
template <class T, int depth = 8>
constexpr bool holds_copyable();

template <class Item, int depth>
constexpr bool is_copyable_item() {
  if constexpr (std::is_class_v<Item>) {
    return std::is_copy_constructible_v<Item> && holds_copyable<std::remove_cv_t<Item>, depth>();
  } else {
    return true;
  }
}

template <int depth, template <class...> class Holder, class... Items>
constexpr bool arguments_are_copyable(const Holder<Items...>* /*holder*/) {
  return (is_copyable_item<Items, depth>() && ...);
}

template <class T, int depth>
constexpr bool holds_copyable() {
  if constexpr (depth != 0 && is_template<T> && !std::is_trivially_copyable_v<T>) {
    constexpr const T* holder = nullptr;
    if constexpr (CollectionOrOptional<T>) {
      return is_copyable_item<typename T::value_type, depth - 1>();
    } else if constexpr (TupleOrVariant<T> &&
                         requires { detail::arguments_are_copyable<0>(holder); }) {
      return detail::arguments_are_copyable<depth - 1>(holder);
    }
  }
  return true;
}

}  // namespace kiln::detail
