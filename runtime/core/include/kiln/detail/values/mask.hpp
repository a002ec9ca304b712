#pragma once

#include <cstdint>

namespace kiln::detail {

/// What a schema means by a list of an enum's values in an unsigned field.
template <class... Enum>
consteval std::uint64_t mask(Enum... values) {
  return (... | (std::uint64_t{1} << static_cast<unsigned>(values)));
}

}  // namespace kiln::detail
