#include "sampler.hpp"

#include <kiln/detail/drawing/pixels.hpp>

#include <utility>

namespace kiln::detail {
namespace {

/// One pixel, in fixed point.
constexpr int unit = 1 << 16;

Deep between(Deep from, const Deep& to, int share) {
  const auto weight = static_cast<std::uint32_t>(share);
  for (std::size_t channel = 0; channel < from.size(); ++channel) {
    from[channel] = from[channel] * (unit - weight) / unit + to[channel] * weight / unit;
  }
  return from;
}

SDL_Point flipped_size(const Stamp& stamp) {
  const SDL_Rect& from = stamp.from;
  return stamp.flips.diagonal ? SDL_Point{from.h, from.w} : SDL_Point{from.w, from.h};
}

}  // namespace

Sampler::Sampler(const Stamp& stamp, rooms::Color tint)
    : stamp_{&stamp},
      source_{&stamp.picture->bitmap(tint)},
      size_{flipped_size(stamp)},
      is_scaled_{size_.x != stamp.to.w || size_.y != stamp.to.h},
      is_plain_{!is_scaled_ && stamp.flips == rooms::Flips{} && stamp.rotation == 0} {}

Deep Sampler::clamped(int column, int row) const {
  return pixel(std::clamp(column, 0, stamp_->from.w - 1), std::clamp(row, 0, stamp_->from.h - 1));
}

Deep Sampler::transformed(int x, int y) const {
  const SDL_Rect& to = stamp_->to;
  const Vec2 size = to_vec2(to.w, to.h);
  Vec2 point = stamp_->turned(to_vec2(x - to.x, y - to.y) + Vec2{0.5F, 0.5F}, -stamp_->rotation);
  if (!(point.x >= 0 && point.y >= 0 && point.x < size.x && point.y < size.y)) return {};
  if (!is_scaled_ && stamp_->rotation == 0) point -= stamp_->fraction;

  double across = std::clamp(double{point.x} * size_.x / to.w, 0.0, 1.0 * size_.x);
  double down = std::clamp(double{point.y} * size_.y / to.h, 0.0, 1.0 * size_.y);
  if (stamp_->flips.horizontal) across = size_.x - across;
  if (stamp_->flips.vertical) down = size_.y - down;
  if (stamp_->flips.diagonal) std::swap(across, down);
  if (is_scaled_) return clamped(static_cast<int>(across), static_cast<int>(down));
  return filtered(across, down);
}

/// Qt filters all that it flips or turns, and looks a 65,536th of a pixel up and to the left. On
/// whole pixels that costs a little of every channel, which shows only in translucent ones.
Deep Sampler::filtered(double across, double down) const {
  const auto fixed = [](double place) { return static_cast<int>(place * unit - 1) - unit / 2; };
  const int x = fixed(across);
  const int y = fixed(down);
  const auto in_column = [&](int column) {
    const int row = divide_down(y, unit);
    return between(clamped(column, row), clamped(column, row + 1), wrap(y, unit));
  };
  const int column = divide_down(x, unit);
  return between(in_column(column), in_column(column + 1), wrap(x, unit));
}

}  // namespace kiln::detail
