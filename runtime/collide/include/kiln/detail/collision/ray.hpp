#pragma once

#include <kiln/detail/collision/node.hpp>
#include <kiln/function_ref.hpp>

#include <optional>
#include <span>

namespace kiln::detail::collision {

struct Hit {
  Entity entity;  ///< A body or a tile table.
  Vec2 at;
  Vec2 normal;  ///< Of length 1, out of the surface. Zero if the ray began inside.
};

/// A line segment, and the first thing that it has met so far. Of equals, that is the least entity.
/// A surface is part of its shape, except to a ray that starts on it and leaves.
class Ray {
 public:
  /// Both ends must be in range.
  Ray(Vec2 from, Vec2 to) : from_{from}, to_{to} {}

  [[nodiscard]] std::optional<Hit> hit() const;

  /// Whether the ray meets the box no later than its hit so far.
  [[nodiscard]] bool reaches(const Box& box) const;

  void meet_box(Entity entity, const Box& box, std::uint8_t solid_sides = all_sides);
  void meet_outline(Entity entity, std::span<const Vec2> outline, Vec2 origin);
  void meet_tiles(const TileTable& table, std::uint8_t levels);

  /// Cuts the part of the ray that is in `bounds` into pieces of about `step`, and visits the box
  /// round each in turn until one has held the hit.
  void walk(const Box& bounds, float step, FunctionRef<void(const Box&)> visit) const;

 private:
  /// Times are fractions of the way from `from_` to `to_`.
  struct Passage {
    double enters;
    double leaves;
    std::uint8_t sides = 0;  // by which it enters: two at a corner
  };
  struct Contact {
    double time;
    Entity entity;
    Vec2 normal;
    bool is_at_corner;
  };

  [[nodiscard]] std::optional<Passage> passage_through(const Box& box) const;
  [[nodiscard]] Vec2 point_at(double time) const;
  void offer(const Contact& contact);

  Vec2 from_;
  Vec2 to_;
  Contact first_{1, {}, {}, false};
};

}  // namespace kiln::detail::collision
