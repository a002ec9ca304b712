#pragma once

#include <kiln/detail/collision/box.hpp>
#include <kiln/result.hpp>
#include <kiln/vector.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace kiln::detail::collision {

using Outline = Vector<Vec2, 32>;
using Convex = std::span<const Vec2>;

/// A polygon as convex pieces. It is only a cache: all of it follows from the outline.
class Shape {
 public:
  /// Splits the outline, unless it is the one that was split last. A bad one leaves no pieces.
  Result<void> update(const Outline& outline);

  [[nodiscard]] const Box& bounds() const { return bounds_; }

  template <class Visit>
  void for_each_piece(Visit&& visit) const {
    if (is_convex_) visit(Convex{outline_.data(), outline_.size()});
    for (const auto& [a, b, c] : triangles_) {
      const Vec2 corners[] = {outline_[a], outline_[b], outline_[c]};
      visit(Convex{corners});
    }
  }

  Vec2 origin;  // where the outline's (0, 0) is now

 private:
  Result<void> split();

  Outline outline_;
  Box bounds_;
  Vector<std::array<std::uint8_t, 3>, Outline::capacity() - 2> triangles_;
  bool is_convex_ = false;
};

}  // namespace kiln::detail::collision
