#pragma once

#include <kiln/snapshot.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace kiln::detail::inspect {

/// Snapshots of the last ticks. Where the budget does not hold one for each, the older are thinned
/// out, so that they still cover the whole span.
class History {
 public:
  History() = default;
  History(const Core& core, std::uint64_t span_ticks, std::size_t budget_bytes);

  /// Keeps the world as it is at this tick, and drops what was kept for this tick and later ones.
  void record(const Core& core, std::uint64_t tick);
  Result<void> restore(Core& core, std::size_t index) const;

  /// Zero if rewinding is off.
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] std::size_t size() const { return moments_.size(); }
  [[nodiscard]] std::size_t bytes_each() const { return bytes_each_; }
  [[nodiscard]] std::size_t bytes() const { return (size() + spare_.size()) * bytes_each_; }
  [[nodiscard]] std::uint64_t tick(std::size_t index) const { return moments_[index].tick; }

  /// The last moment that is not after the tick, or else the first. There must be one.
  [[nodiscard]] std::size_t index_at(std::uint64_t tick) const;

 private:
  struct Moment {
    std::uint64_t tick;
    Shadow shadow;
  };

  [[nodiscard]] std::size_t least_missed(std::uint64_t now) const;
  void drop(std::size_t index);

  std::uint64_t span_ = 0;
  std::size_t bytes_each_ = 0;
  std::size_t capacity_ = 0;
  std::vector<Moment> moments_;  // oldest first
  std::vector<Shadow> spare_;
};

}  // namespace kiln::detail::inspect
