#include "compositor.hpp"

#include "../pixels.hpp"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

namespace kiln::detail {
namespace {

using rooms::Blend;

/// A pixel of 16 bits a channel, with its colors multiplied by alpha.
using Deep = std::array<std::uint32_t, 4>;

constexpr std::uint32_t full = 65535;
constexpr std::uint32_t widening = full / 255;

/// With AVX2, Qt reads this many pixels at once, and calls none opaque unless all are.
constexpr int run_length = 8;

std::uint32_t times(std::uint32_t a, std::uint32_t b) {
  const std::uint32_t product = a * b;
  return (product + (product >> 16U) + 0x8000U) >> 16U;
}

Deep widen(Pixel pixel) {
  return {pixel[0] * widening, pixel[1] * widening, pixel[2] * widening, pixel[3] * widening};
}

/// Multiplies by alpha in the quick way of Qt's vector code, which is off by up to one.
Deep load(Pixel pixel) {
  Deep deep = widen(pixel);
  for (std::size_t channel = 0; channel < alpha_channel; ++channel) {
    const std::uint32_t product = deep[channel] * deep[alpha_channel] >> 16U;
    deep[channel] = product + (product >> 15U);
  }
  return deep;
}

/// Qt divides with the processor's estimate, and so that decides which way exact halves go.
float reciprocal(float value) {
#ifdef __SSE__
  const float estimate = _mm_cvtss_f32(_mm_rcp_ss(_mm_set_ss(value)));
  return estimate + estimate - estimate * (estimate * value);
#else
  return 1 / value;
#endif
}

Pixel store(const Deep& deep) {
  const std::uint32_t alpha = deep[alpha_channel];
  const auto narrow = [](std::uint32_t value) {
    return static_cast<std::uint8_t>((value + widening / 2) / widening);
  };
  if (alpha == 0) return {};
  if (alpha == full) return {narrow(deep[0]), narrow(deep[1]), narrow(deep[2]), 255};
  const float factor = reciprocal(static_cast<float>(alpha)) * 255;
  const auto color = [&](std::uint32_t value) {
    return static_cast<std::uint8_t>(
        std::min(std::lrint(static_cast<float>(value) * factor), 255L));
  };
  return {color(deep[0]), color(deep[1]), color(deep[2]), narrow(alpha)};
}

/// The separable blend modes of W3C's Compositing and Blending, on colors from 0 to 1.
double mix(Blend blend, double under, double over) {
  switch (blend) {
    case Blend::multiply: return under * over;
    case Blend::screen: return under + over - under * over;
    case Blend::overlay: return mix(Blend::hard_light, over, under);  // NOLINT(*-call-argument)
    case Blend::darken: return std::min(under, over);
    case Blend::lighten: return std::max(under, over);
    case Blend::color_dodge: return under <= 0 ? 0 : (under >= 1 - over ? 1 : under / (1 - over));
    case Blend::color_burn:
      return under >= 1 ? 1 : (1 - under >= over ? 0 : 1 - (1 - under) / over);
    case Blend::hard_light:
      return over <= 0.5 ? 2 * under * over : mix(Blend::screen, under, 2 * over - 1);
    case Blend::soft_light: {
      if (over <= 0.5) return under - (1 - 2 * over) * under * (1 - under);
      const double lit = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
      return under + (2 * over - 1) * (lit - under);
    }
    case Blend::difference: return std::abs(under - over);
    case Blend::exclusion: return under + over - 2 * under * over;
    default: return over;
  }
}

Deep blended(Blend blend, const Deep& under, const Deep& over) {
  const std::uint32_t under_alpha = under[alpha_channel];
  const std::uint32_t over_alpha = over[alpha_channel];
  Deep result{};
  for (std::size_t channel = 0; channel < result.size(); ++channel) {
    const std::uint32_t shows_through = times(under[channel], full - over_alpha);
    if (blend == Blend::add) {
      result[channel] = under[channel] + over[channel];
    } else if (blend == Blend::normal || channel == alpha_channel ||
               under_alpha * over_alpha == 0) {
      result[channel] = over[channel] + shows_through;
    } else {
      const double mixed = mix(blend, static_cast<double>(under[channel]) / under_alpha,
                               static_cast<double>(over[channel]) / over_alpha);
      result[channel] = times(over[channel], full - under_alpha) + shows_through +
                        static_cast<std::uint32_t>(mixed * times(under_alpha, over_alpha) + 0.5);
    }
    result[channel] = std::min(result[channel], full);
  }
  return result;
}

/// Reads a stamp's image at the centres of the target's pixels. Scaled ones are never blurred.
class Sampler {
 public:
  Sampler(const Stamp& stamp, rooms::Color tint)
      : stamp_{&stamp}, source_{&stamp.picture->bitmap(tint)} {
    const auto [horizontal, vertical, diagonal] = stamp.flips;
    size_ =
        diagonal ? SDL_Point{stamp.from.h, stamp.from.w} : SDL_Point{stamp.from.w, stamp.from.h};
    const bool is_moved = horizontal || vertical || diagonal || stamp.rotation != 0;
    is_filtered_ = is_moved && size_.x == stamp.to.w && size_.y == stamp.to.h;
  }

  [[nodiscard]] Deep at(int x, int y) const {
    const SDL_Rect& to = stamp_->to;
    Vec2 point = to_vec2(x - to.x, y - to.y) + Vec2{0.5F, 0.5F};
    point = stamp_->turned(point, -stamp_->rotation);
    if (!(point.x >= 0 && point.y >= 0 && to_pixel(point.x - 0.5) < to.w &&
          to_pixel(point.y - 0.5) < to.h))
      return {};
    if (is_filtered_ && stamp_->rotation == 0) point -= stamp_->fraction;

    double across = double{point.x} * size_.x / to.w;
    double down = double{point.y} * size_.y / to.h;
    if (stamp_->flips.horizontal) across = size_.x - across;
    if (stamp_->flips.vertical) down = size_.y - down;
    if (stamp_->flips.diagonal) std::swap(across, down);
    return is_filtered_ ? filtered(across, down)
                        : pixel(static_cast<int>(across), static_cast<int>(down));
  }

 private:
  [[nodiscard]] Deep pixel(int column, int row) const {
    const auto [left, top, width, height] = stamp_->from;
    return widen(source_->row(
        top + std::clamp(row, 0, height - 1))[left + std::clamp(column, 0, width - 1)]);
  }

  /// Qt filters all that it flips or turns, and looks a 65,536th of a pixel up and to the left. On
  /// whole pixels that costs a little of every channel, which shows only in translucent ones.
  [[nodiscard]] Deep filtered(double across, double down) const {
    const auto fixed = [](double place) { return static_cast<int>(place * unit - 1) - unit / 2; };
    const int x = fixed(across);
    const int y = fixed(down);
    const auto in_column = [&](int column) {
      const int row = divide_down(y, unit);
      return between(pixel(column, row), pixel(column, row + 1), wrap(y, unit));
    };
    const int column = divide_down(x, unit);
    return between(in_column(column), in_column(column + 1), wrap(x, unit));
  }

  static Deep between(Deep from, const Deep& to, int share) {
    const auto weight = static_cast<std::uint32_t>(share);
    for (std::size_t channel = 0; channel < from.size(); ++channel) {
      from[channel] = (from[channel] * (unit - weight) >> 16U) + (to[channel] * weight >> 16U);
    }
    return from;
  }

  static constexpr int unit = 1 << 16;

  const Stamp* stamp_;
  const Bitmap* source_;
  SDL_Point size_{};  ///< Of the image's part, once flipped.
  bool is_filtered_ = false;
};

}  // namespace

void composite(Bitmap& target, const Stamp& stamp, rooms::Color tint, Blend blend) {
  // Qt keeps opacity in 256ths, and applies it in 255ths.
  const std::uint32_t opacity = static_cast<std::uint32_t>(stamp.opacity * 256) * 255 / 256;
  const SDL_Rect whole{0, 0, target.width, target.height};
  const SDL_Rect bounds = stamp.bounds();
  SDL_Rect area{};
  if (opacity == 0 || SDL_IntersectRect(&bounds, &whole, &area) == SDL_FALSE) return;

  const Sampler sampler{stamp, tint};
  for (int y = area.y; y < area.y + area.h; ++y) {
    for (int x = area.x; x < area.x + area.w; x += run_length) {
      const std::span run{target.row(y) + x,
                          static_cast<std::size_t>(std::min(run_length, area.x + area.w - x))};
      const bool is_opaque =
          std::ranges::all_of(run, [](Pixel pixel) { return pixel[alpha_channel] == 255; });
      for (int column = x; Pixel & under : run) {
        Deep over = sampler.at(column++, y);
        for (std::uint32_t& value : over) value = times(value, opacity * widening);
        under = store(blended(blend, is_opaque ? widen(under) : load(under), over));
      }
    }
  }
}

}  // namespace kiln::detail
