// An optional is a sequence of at most one item.
#pragma once

#include <kiln/detail/values/type.hpp>

#include <cstddef>
#include <optional>
#include <type_traits>

namespace kiln::detail {

template <class T>
inline constexpr Container optional_container = {
    [](const Type& /*type*/, const std::byte* value) {
      const auto& optional = as<std::optional<T>>(value);
      return optional ? Container::Extent{address_of(*optional), 1} : Container::Extent{value, 0};
    },
    [](const Type& /*type*/, std::byte* value, std::size_t count) {
      auto& optional = as<std::optional<T>>(value);
      if (count == 0) optional.reset();
      if constexpr (std::is_default_constructible_v<T>) {
        if (count != 0 && !optional) optional.emplace();
      }
      return optional ? address_of(*optional) : value;
    },
};

/// Only gdb relies on the layout, which the common standard libraries share.
template <class T, const Type& Element>
inline constexpr Type optional_type = container_type<std::optional<T>, Element.copyable>(
    "optional<T>", Shape::optional, optional_container<T>, Element, 1,
    {.count_offset = sizeof(T), .count_size = 1});

}  // namespace kiln::detail
