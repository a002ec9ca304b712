// What answers the queries of collide::Space.
#pragma once

#include <kiln/detail/collision/node.hpp>
#include <kiln/function_ref.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace kiln::detail::collision {

class Ray;

/// A copy of what a query needs of a body, so that nothing done to the world can spoil the index.
struct Spot {
  Vec2 centre;
  std::uint32_t advertises = 0;
  std::uint32_t place = 0;  // while they are being sorted
  Entity entity;
  Vec2 half;
};

struct Reach {
  Vec2 centre;
  float radius = 0;
  std::uint32_t categories = 0;
};

/// The spots are sorted into the cells of a grid, row by row, so a query reads a few runs of
/// memory. A cell that gets too many is cut up by a grid of its own, which copes with clusters and
/// strays.
class SpaceIndex {
 public:
  static constexpr std::size_t capacity = 110'000;

  using Visit = FunctionRef<void(const Spot&)>;

  /// Visits the spots that did not fit, which every query then looks at one by one.
  using Rest = FunctionRef<void(Visit)>;

  explicit SpaceIndex(Buckets& buckets);
  SpaceIndex(const SpaceIndex&) = delete;
  SpaceIndex& operator=(const SpaceIndex&) = delete;

  /// Add every spot, then build once.
  void add(const Spot& spot) {
    if (added_ < capacity) spots_[added_] = spot;
    ++added_;
  }
  void build();

  void within(const Reach& reach, Rest rest, FunctionRef<void(Entity)> visit) const;
  std::size_t nearest(const Reach& reach, Rest rest, std::span<Entity> out) const;

  /// Visits at least the spots whose boxes the ray meets before the hit that the visits give it.
  void along(const Ray& ray, Rest rest, Visit visit) const;

 private:
  struct Region;
  struct Room;

  static constexpr std::size_t max_large = 64;

  [[nodiscard]] std::span<Spot> spots() const;
  void check_room() const;
  void sort(Region& region);
  void divide_crowded_cells(Region& region);
  void set_large_apart();

  template <class VisitRun>
  void for_each_run(const Region& region, const Box& area, VisitRun& visit) const;

  const Buckets& buckets_;
  Room& room_;
  Spot* spots_;
  std::size_t added_ = 0;
  std::size_t regions_used_ = 0;
  std::size_t starts_used_ = 0;

  // A ray looks this far to each side for centres, and at each of the few larger spots.
  float usual_half_ = 0;
  std::array<std::uint32_t, max_large> large_{};
  std::size_t large_count_ = 0;
};

}  // namespace kiln::detail::collision
