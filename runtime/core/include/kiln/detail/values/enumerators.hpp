// The values of a schema's enum, by their places in its declaration.
#pragma once

#include <kiln/detail/values/type.hpp>

#include <array>
#include <cstddef>

namespace kiln::detail {

template <class Enum>
inline constexpr std::size_t count_of = std::size(Describe<Enum>::names);

/// Whether its values do not simply count from zero.
template <class Enum>
concept HasNumbers = requires { Describe<Enum>::values; };

template <class Enum>
inline constexpr auto values_of = [] {
  std::array<Enum, count_of<Enum>> values{};
  for (std::size_t place = 0; place < values.size(); ++place) {
    if constexpr (HasNumbers<Enum>) {
      values[place] = Describe<Enum>::values[place];
    } else {
      values[place] = static_cast<Enum>(place);
    }
  }
  return values;
}();

/// It is `count_of` for a number that has no name.
template <class Enum>
constexpr std::size_t place_of(Enum value) {
  if constexpr (HasNumbers<Enum>) {
    std::size_t place = 0;
    while (place < count_of<Enum> && values_of<Enum>[place] != value) ++place;
    return place;
  } else {
    const auto number = static_cast<std::uint64_t>(value);
    return number < count_of<Enum> ? static_cast<std::size_t>(number) : count_of<Enum>;
  }
}

}  // namespace kiln::detail
