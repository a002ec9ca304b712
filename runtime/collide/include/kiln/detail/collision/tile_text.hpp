#pragma once

#include <kiln/result.hpp>

#include <cstdint>
#include <span>
#include <string_view>

namespace kiln::detail::collision {

/// Turns rows of characters into the cells of a tile table, and says how many there are.
Result<std::size_t> read_tiles(std::span<const std::string_view> rows,
                               std::span<std::uint8_t> cells);

}  // namespace kiln::detail::collision
