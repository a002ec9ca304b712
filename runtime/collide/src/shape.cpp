#include <kiln/detail/collision/shape.hpp>

#include <algorithm>

namespace kiln::detail::collision {
namespace {

using Ring = Vector<std::uint8_t, Outline::capacity()>;  // places in the outline

/// Positive if a, b, c turn one way, negative if the other, and zero on a line.
double turn(Vec2 a, Vec2 b, Vec2 c) {
  return (double{b.x} - a.x) * (double{c.y} - a.y) - (double{b.y} - a.y) * (double{c.x} - a.x);
}

bool segments_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  const Box first = joined({a, a}, {b, b});
  const Box second = joined({c, c}, {d, d});
  const bool apart = first.high.x < second.low.x || second.high.x < first.low.x ||
                     first.high.y < second.low.y || second.high.y < first.low.y;
  return !apart && turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}

/// What is left of a polygon while corners are cut off it.
class Polygon {
 public:
  explicit Polygon(const Outline& outline) : outline_{outline} {
    for (std::size_t i = 0; i < outline.size(); ++i) ring_.push_back(static_cast<std::uint8_t>(i));
    drop_flat_corners();
    double area = 0;
    for (std::size_t i = 0; i < size(); ++i) area += turn(at(0), at(i), at(i + 1));
    if (area < 0) std::ranges::reverse(ring_);
  }

  [[nodiscard]] std::size_t size() const { return ring_.size(); }
  [[nodiscard]] std::uint8_t index(std::size_t i) const { return ring_[i % size()]; }

  [[nodiscard]] Result<void> check_simple() const {
    for (std::size_t i = 0; i < size(); ++i) {
      for (std::size_t j = i + 2; j < size() - (i == 0 ? 1 : 0); ++j) {
        if (!segments_meet(at(i), at(i + 1), at(j), at(j + 1))) continue;
        return Error{"a hitmap's outline crosses itself, on the edges from points ",
                     std::min(index(i), index(j)), " and ", std::max(index(i), index(j))};
      }
    }
    return {};
  }

  [[nodiscard]] bool is_convex() const {
    for (std::size_t i = 0; i < size(); ++i) {
      if (turn_after(i) < 0) return false;
    }
    return true;
  }

  /// Whether the triangle that starts at `i` is wholly inside.
  [[nodiscard]] bool is_ear(std::size_t i) const {
    if (turn_after(i) < 0) return false;
    for (std::size_t other = i + 3; other < i + size(); ++other) {
      const Vec2 point = at(other);
      if (turn(at(i), at(i + 1), point) >= 0 && turn(at(i + 1), at(i + 2), point) >= 0 &&
          turn(at(i + 2), at(i), point) >= 0) {
        return false;
      }
    }
    return true;
  }

  void cut_ear(std::size_t i) {
    drop_after(i);
    drop_flat_corners();
  }

 private:
  [[nodiscard]] Vec2 at(std::size_t i) const { return outline_[index(i)]; }
  [[nodiscard]] double turn_after(std::size_t i) const { return turn(at(i), at(i + 1), at(i + 2)); }
  void drop_after(std::size_t i) { ring_.erase(ring_.begin() + (i + 1) % size()); }

  /// Repeated points go too, such as a last one that closes the outline.
  void drop_flat_corners() {
    for (std::size_t i = 0; i < size();) {
      if (turn_after(i) != 0) {
        ++i;
      } else {
        drop_after(std::exchange(i, 0));
      }
    }
  }

  const Outline& outline_;
  Ring ring_;
};

}  // namespace

Result<void> Shape::update(const Outline& outline) {
  if ((is_convex_ || !triangles_.empty()) && outline == outline_) return {};
  outline_ = outline;
  is_convex_ = false;
  triangles_.clear();
  const Result<void> done = split();
  if (!done) triangles_.clear();
  return done;
}

Result<void> Shape::split() {
  if (!std::ranges::all_of(outline_, is_in_range)) {
    return Error{"a hitmap's outline has a point that is not a number, or is beyond 1e12"};
  }
  Polygon rest{outline_};
  if (rest.size() < 3) return Error{"a hitmap's outline needs three points that are not in line"};
  if (Result<void> simple = rest.check_simple(); !simple) return simple;

  bounds_ = {outline_[0], outline_[0]};
  for (const Vec2 point : outline_) bounds_ = joined(bounds_, {point, point});
  is_convex_ = rest.is_convex();
  while (!is_convex_ && rest.size() >= 3) {
    std::size_t ear = 0;
    while (ear < rest.size() && !rest.is_ear(ear)) ++ear;
    if (ear == rest.size()) return Error{"a hitmap's outline is too thin to split"};
    triangles_.push_back({rest.index(ear), rest.index(ear + 1), rest.index(ear + 2)});
    rest.cut_ear(ear);
  }
  return {};
}

}  // namespace kiln::detail::collision
