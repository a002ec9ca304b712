// What a schema's type is to the world, as its `Describe` says.
#pragma once

#include <kiln/detail/values/type.hpp>

#include <cstdint>
#include <string_view>
#include <type_traits>

namespace kiln::detail {

enum class Role : std::uint8_t {
  value,
  component,
  resource,
  event,
  inbox,
  list,
  prefab,
  input,
  table
};

/// How a component is kept. Other layers ask its ComponentStore instead of looking at this.
enum class Storage : std::uint8_t { flag, column, pool };

template <class T>
inline constexpr Role role_of = Role::value;

template <class T>
  requires requires { Describe<std::remove_const_t<T>>::role; }
inline constexpr Role role_of<T> = Describe<std::remove_const_t<T>>::role;

template <class T>
concept Component = role_of<T> == Role::component;

template <class T, Storage storage>
concept StoredAs = Describe<std::remove_const_t<T>>::storage == storage;

template <class T>
concept Hooked = Describe<T>::hooked;

template <class T>
concept Hiding = Describe<std::remove_const_t<T>>::hides;

template <auto... members>
struct IndexedFields {};

template <class T>
concept Indexed = requires { Describe<std::remove_const_t<T>>::indexes; };

/// A component's part in a group, from which a query tells whether it names the whole group.
struct Grouping {
  std::string_view group = {};
  std::uint32_t place = 0;
  std::uint32_t of = 0;
};

template <class T>
concept Grouped = requires { Describe<std::remove_const_t<T>>::grouping; };

template <class T>
concept Requiring = Describe<T>::requires_others;

/// Adding or removing it takes more than a bit and a value, and adding it can fail.
template <class T>
concept Entangling = StoredAs<T, Storage::pool> || Hooked<T> || Indexed<T>;

template <class T>
concept Refusable = Entangling<T> || Describe<T>::requires_entangling;

}  // namespace kiln::detail
