#pragma once

#include <kiln/detail/stores/core.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace kiln::detail::inspect {

/// A figure for each of the last ticks.
class Series {
 public:
  static constexpr std::size_t length = 240;

  void push(float value) { values_[pushed_++ % length] = value; }

  /// Oldest first; zero before the first tick.
  [[nodiscard]] float operator[](std::size_t index) const {
    return values_[(pushed_ + index) % length];
  }
  [[nodiscard]] float last() const { return (*this)[length - 1]; }
  [[nodiscard]] float mean() const;
  [[nodiscard]] float worst() const;

 private:
  std::array<float, length> values_{};
  std::size_t pushed_ = 0;
};

/// What the last ticks cost. Times are in microseconds.
class Profile {
 public:
  Profile() = default;
  explicit Profile(const Core& core);

  /// Books all that the systems have taken since the last call, in drawing too, to one tick.
  void sample(const Core& core, std::uint64_t allocated);

  /// Books it to none, as for the frames of a pause.
  void skip(const Core& core);

  std::vector<Series> systems;
  Series total;
  Series allocations;

 private:
  std::vector<std::uint64_t> booked_ns_;
};

}  // namespace kiln::detail::inspect
