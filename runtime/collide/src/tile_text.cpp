#include <kiln/detail/collision/tile_text.hpp>

#include <kiln/detail/collision/box.hpp>

namespace kiln::detail::collision {
namespace {

/// An arrow points the way in which the tile can be crossed.
Result<std::uint8_t> sides_of(char tile) {
  switch (tile) {
    case ' ':
    case '.': return std::uint8_t{0};
    case '#': return all_sides;
    case '<': return leading_side(Axis::x, -1);
    case '>': return leading_side(Axis::x, 1);
    case '^': return leading_side(Axis::y, -1);
    case 'v': return leading_side(Axis::y, 1);
    default: return Error{"a tile is one of # . < > ^ v or a space"};
  }
}

}  // namespace

Result<std::size_t> read_tiles(std::span<const std::string_view> rows,
                               std::span<std::uint8_t> cells) {
  if (rows.empty() || rows[0].empty()) return Error{"a tile table needs at least one tile"};
  const std::size_t columns = rows[0].size();
  if (rows.size() * columns > cells.size()) {
    return Error{"a tile table holds ", cells.size(), " tiles, not ", rows.size() * columns,
                 "; share them among several entities"};
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() != columns) {
      return Error{"row ", row, " has ", rows[row].size(), " tiles, and row 0 has ", columns};
    }
    for (std::size_t column = 0; column < columns; ++column) {
      const Result<std::uint8_t> sides = sides_of(rows[row][column]);
      if (!sides) return Error{"row ", row, ", column ", column, ": ", sides.error().message()};
      cells[row * columns + column] = *sides;
    }
  }
  return rows.size() * columns;
}

}  // namespace kiln::detail::collision
