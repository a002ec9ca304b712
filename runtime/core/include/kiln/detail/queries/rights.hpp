// What a world, a system or an Access may do, and the compile errors for the rest.
//
// Each has a Rights type with `allows<T>(Right)`, `id<T>()` and a few constants.
#pragma once

#include <kiln/detail/stores/tables.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace kiln::detail {

enum class Right : std::uint8_t { read, write, change, emit, create };

/// Who holds the rights, which decides the advice in an error.
enum class Holder : std::uint8_t { world, system, access };

template <std::size_t Position, class T>
struct Numbered {};

template <class Positions, class... Types>
struct Numbering;

template <std::size_t... Positions, class... Types>
struct Numbering<std::index_sequence<Positions...>, Types...> : Numbered<Positions, Types>... {};

template <class T, std::size_t Position>
constexpr Id position_of(const Numbered<Position, T>* /*numbering*/) {
  return Position;
}

template <class T>
constexpr Id position_of(const void* /*numbering*/) {
  return none;
}

/// Distinct types in order. A search is a deduction of a base class, quick among thousands.
template <class... Types>
struct List {
  static constexpr Id size = sizeof...(Types);

  template <class T>
  static constexpr Id position = position_of<T>(
      static_cast<const Numbering<std::index_sequence_for<Types...>, Types...>*>(nullptr));

  template <class T>
  static constexpr bool contains = position<T> != none;
};

/// Compilers quote a failed assertion with its arguments, which names the system and the type.
template <class Rights, class T, Right right>
inline constexpr bool declares = Rights::template allows<T>(right);

/// True if allowed, and otherwise a compile error.
template <class Rights, class T, Right right>
constexpr bool require() {
  if constexpr (Rights::holder == Holder::world) {
    static_assert(declares<Rights, T, right>,
                  "this type is not in the world's schema, or is of the wrong kind");
  } else if constexpr (right == Right::change) {
    static_assert(declares<Rights, T, right>,
                  "undeclared: add it to this system's `changes:` in the schema");
  } else if constexpr (right == Right::emit) {
    static_assert(declares<Rights, T, right>,
                  "undeclared: add the event to this system's `emits:` in the schema");
  } else if constexpr (right == Right::create) {
    static_assert(declares<Rights, T, right>,
                  "undeclared: add the prefab to this system's `creates:` in the schema");
  } else if constexpr (Rights::holder == Holder::access) {
    static_assert(declares<Rights, T, right>,
                  "undeclared: add it to this kiln::Access<...>, without const to write");
  } else if constexpr (right == Right::write) {
    static_assert(
        declares<Rights, T, right>,
        "undeclared: add it to this system's `writes:` in the schema, or take it as const");
  } else {
    static_assert(declares<Rights, T, right>,
                  "undeclared: add it to this system's `reads:` in the schema");
  }
  return declares<Rights, T, right>;
}

template <class Qualified, Right right = Right::read, class Rights>
KILN_INLINE Id component_id(const Rights& rights) {
  using T = std::remove_const_t<Qualified>;
  if constexpr (require<Rights, T, right>()) {
    static_assert(Component<T>, "this is not a component or a flag, or its header is not included");
    return rights.template id<T>();
  } else {
    return none;
  }
}

template <class Qualified, Role role, Right right = Right::read, class Rights>
KILN_INLINE Id store_id(const Rights& rights) {
  using T = std::remove_const_t<Qualified>;
  if constexpr (require<Rights, T, right>()) {
    constexpr bool fits = role_of<T> == role;
    static_assert(fits || role != Role::resource,
                  "this is not a resource, or its header is not included");
    static_assert(fits || role != Role::list, "this is not a list, or its header is not included");
    static_assert(fits || role != Role::prefab,
                  "this is not a prefab, or its header is not included");
    static_assert(fits || role != Role::input,
                  "this is not an input, or its header is not included");
    static_assert(fits || role != Role::table,
                  "this is not a table, or its header is not included");
    static_assert(fits || role != Role::event, "this needs an event without `inbox: true`");
    static_assert(fits || role != Role::inbox, "this needs an event that has `inbox: true`");
    return rights.template id<T>();
  } else {
    return none;
  }
}

/// The right that it takes to use a T as it is qualified.
template <class T>
inline constexpr Right right_for = std::is_const_v<T> ? Right::read : Right::write;

}  // namespace kiln::detail
