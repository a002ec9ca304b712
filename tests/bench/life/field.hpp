#pragma once

#include <kiln/routine.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace life {

/// Holds the cells and knows no rules. It starts as a pentadecathlon, and all beyond it is dead.
class Field {
 public:
  static constexpr int width = 11;
  static constexpr int height = 16;

  Field() {
    for (int y = 3; y <= 12; ++y) {
      const bool forks = y == 5 || y == 10;
      for (int x = 4; x <= 6; ++x) now_[index(x, y)] = forks != (x == 5);
    }
  }

  [[nodiscard]] bool alive(std::int32_t x, std::int32_t y) const {
    return x >= 0 && x < width && y >= 0 && y < height && now_[index(x, y)];
  }

  kiln::Status set_next(std::int32_t x, std::int32_t y, bool lives) {
    next_[index(x, y)] = lives;
    return kiln::Status::done;
  }

  kiln::Status show_next() {
    now_ = next_;
    return kiln::Status::done;
  }

  bool operator==(const Field& other) const { return now_ == other.now_; }

 private:
  using Cells = std::array<bool, std::size_t{width} * height>;

  static std::size_t index(int x, int y) {
    return (static_cast<std::size_t>(y) * width) + static_cast<std::size_t>(x);
  }

  Cells now_{};
  Cells next_{};
};

/// One step of the routine Life, written by hand.
inline void plain_generation(Field& field) {
  for (int y = 0; y < Field::height; ++y) {
    for (int x = 0; x < Field::width; ++x) {
      int around = 0;
      for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
          if ((dx != 0 || dy != 0) && field.alive(x + dx, y + dy)) ++around;
        }
      }
      field.set_next(x, y, around == 3 || (around == 2 && field.alive(x, y)));
    }
  }
  field.show_next();
}

}  // namespace life
