// For the schema's `types:`, which are the user's own C++.
#pragma once

#include <kiln/detail/values/copyable.hpp>
#include <kiln/detail/values/type.hpp>

#include <array>
#include <cstddef>
#include <type_traits>

namespace kiln::detail {

/// Whether a member is stored as the schema says. Integers go by size and sign, since `long` and
/// `long long` are both an i64 to the schema.
template <class Member, class Declared>
inline constexpr bool stored_as =
    std::is_integral_v<Member> && std::is_integral_v<Declared> && !std::is_same_v<Declared, bool> &&
    sizeof(Member) == sizeof(Declared) && std::is_signed_v<Member> == std::is_signed_v<Declared>;

template <class Same>
inline constexpr bool stored_as<Same, Same> = true;

template <class Member, class Declared, std::size_t N>
inline constexpr bool stored_as<Member[N], std::array<Declared, N>> = stored_as<Member, Declared>;

template <class T>
constexpr Type opaque_type(std::string_view name) {
  return basic_type<T, holds_copyable<T>()>(name, Shape::opaque);
}

constexpr bool all_copyable(std::span<const Field> fields) {
  bool all = true;
  for (const Field& field : fields) all = all && field.type.copyable;
  return all;
}

/// Builds a value member by member, for a type that may be no aggregate.
template <class T>
struct Compose {
  T value{};

  template <class Member, class Owner, class Declared>
  Compose&& set(Member Owner::* member, const Declared& to) && {
    if constexpr (std::is_array_v<Member>) {
      copy_bytes(value.*member, &to, sizeof(Member));
    } else {
      value.*member = static_cast<Member>(to);
    }
    return static_cast<Compose&&>(*this);
  }
};

}  // namespace kiln::detail
