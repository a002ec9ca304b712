// Not named by the umbrella, so only what a field needs is imported.
#pragma once

namespace game {

struct Cell {
  int column = 0;
  int row = 0;

  bool operator<(const Cell& other) const { return row < other.row; }
};

enum class Way : signed char {
  nowhere = -1,  ///< It stands still.
  east,
  west,
  last = west,
};

struct Unneeded {
  int x;
};

}  // namespace game
