#include "sampler.hpp"

#include <kiln/detail/drawing/pixels.hpp>

#include <utility>

namespace kiln::detail {
namespace {

Sample between(Sample from, const Sample& to, float share) {
  for (std::size_t channel = 0; channel < from.size(); ++channel) {
    from[channel] += (to[channel] - from[channel]) * share;
  }
  return from;
}

}  // namespace

Sample sample(const Stamp& stamp, const Bitmap& image, SDL_Point pixel) {
  const SDL_Rect& from = stamp.from;
  const SDL_Rect& to = stamp.to;
  const auto at = [&](int column, int row) {
    const Pixel* line = image.row(from.y + std::clamp(row, 0, from.h - 1));
    return to_sample(line[from.x + std::clamp(column, 0, from.w - 1)]);
  };
  const Vec2 size = to_vec2(to.w, to.h);
  const Vec2 natural = stamp.flips.diagonal ? to_vec2(from.h, from.w) : to_vec2(from.w, from.h);
  const bool is_scaled = size != natural;
  const bool is_upright = stamp.rotation == 0;
  if (!is_scaled && is_upright && stamp.flips == rooms::Flips{}) {
    return at(pixel.x - to.x, pixel.y - to.y);
  }

  constexpr Vec2 half{0.5F, 0.5F};
  Vec2 point = stamp.turned(to_vec2(pixel.x - to.x, pixel.y - to.y) + half, -stamp.rotation);
  if (!(point.x >= 0 && point.y >= 0 && point.x < size.x && point.y < size.y)) return {};
  if (is_scaled) {
    point = {point.x * natural.x / size.x, point.y * natural.y / size.y};
  } else if (is_upright) {
    point -= stamp.fraction;
  }
  if (stamp.flips.horizontal) point.x = natural.x - point.x;
  if (stamp.flips.vertical) point.y = natural.y - point.y;
  if (stamp.flips.diagonal) std::swap(point.x, point.y);
  if (is_scaled) return at(static_cast<int>(point.x), static_cast<int>(point.y));

  // The pixel whose centre is nearest above and to the left, and how far past that the point is.
  const int column = to_pixel(point.x) - 1;
  const int row = to_pixel(point.y) - 1;
  const Vec2 past = point - half - to_vec2(column, row);
  return between(between(at(column, row), at(column + 1, row), past.x),
                 between(at(column, row + 1), at(column + 1, row + 1), past.x), past.y);
}

}  // namespace kiln::detail
