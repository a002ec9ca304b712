// Flags with `hides: true`, for the queries that do not scan. Matches deals with those that do.
#pragma once

#include <kiln/detail/stores/core.hpp>

#include <cstdint>

namespace kiln::detail {

[[nodiscard]] bool is_hidden(const Core& core, Slot slot);

// Of the component's holders. A hiding flag does not hide its own.
[[nodiscard]] std::uint32_t count_visible(const Core& core, Id component);
[[nodiscard]] Entity first_visible(const Core& core, Id component);

}  // namespace kiln::detail
