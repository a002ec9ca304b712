#include "compositor.hpp"

#include "../pixels.hpp"

namespace kiln::detail {
namespace {

using rooms::Blend;

/// A pixel of 16 bits a channel, with its colors multiplied by alpha.
using Deep = std::array<std::uint32_t, 4>;

constexpr std::uint32_t full = 65535;
constexpr std::uint32_t widening = full / 255;

std::uint32_t times(std::uint32_t a, std::uint32_t b) {
  const std::uint32_t product = a * b;
  return (product + (product >> 16U) + 0x8000U) >> 16U;
}

std::uint8_t narrow(std::uint32_t value) {
  value = std::min(value, full) + 128;
  return static_cast<std::uint8_t>((value - (value >> 8U)) >> 8U);
}

Deep load(Pixel pixel) {
  const std::uint32_t alpha = pixel[alpha_channel] * widening;
  return {times(pixel[0] * widening, alpha), times(pixel[1] * widening, alpha),
          times(pixel[2] * widening, alpha), alpha};
}

Pixel store(Deep deep) {
  const std::uint32_t alpha = deep[alpha_channel];
  if (alpha == 0) return {};
  const auto color = [&](std::uint32_t value) {
    return narrow((value * full + alpha / 2) / alpha);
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
    } else if (blend == Blend::normal || channel == alpha_channel || under_alpha == 0) {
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

/// The pixel of the stamp that is nearest to the centre of the target's (x, y).
Pixel sample(const Bitmap& source, const Stamp& stamp, int x, int y) {
  const Vec2 centre = to_vec2(x - stamp.to.x, y - stamp.to.y) + Vec2{0.5F, 0.5F};
  const Vec2 point = stamp.turned(centre, -stamp.rotation);
  double across = double{point.x} / stamp.to.w;
  double down = double{point.y} / stamp.to.h;
  if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) return {};
  if (stamp.flips.horizontal) across = 1 - across;
  if (stamp.flips.vertical) down = 1 - down;
  if (stamp.flips.diagonal) std::swap(across, down);
  const auto [left, top, width, height] = stamp.from;
  const int column = left + std::min(static_cast<int>(across * width), width - 1);
  return source.row(top + std::min(static_cast<int>(down * height), height - 1))[column];
}

}  // namespace

void composite(Bitmap& target, const Stamp& stamp, rooms::Color tint, Blend blend) {
  // Qt keeps opacity in 256ths, and applies it in 255ths.
  const std::uint32_t opacity = static_cast<std::uint32_t>(stamp.opacity * 256) * 255 / 256;
  const SDL_Rect whole{0, 0, target.width, target.height};
  const SDL_Rect bounds = stamp.bounds();
  SDL_Rect area{};
  if (opacity == 0 || SDL_IntersectRect(&bounds, &whole, &area) == SDL_FALSE) return;

  const Bitmap& source = stamp.picture->bitmap(tint);
  for (int y = area.y; y < area.y + area.h; ++y) {
    for (int x = area.x; x < area.x + area.w; ++x) {
      const Pixel pixel = sample(source, stamp, x, y);
      Pixel& under = target.row(y)[x];
      if (pixel[alpha_channel] == 255 && opacity == 255 && blend == Blend::normal) {
        under = pixel;
      } else if (pixel[alpha_channel] != 0) {
        Deep over{};
        std::ranges::transform(pixel, over.begin(), [&](std::uint32_t value) {
          return times(value * widening, opacity * widening);
        });
        under = store(blended(blend, load(under), over));
      }
    }
  }
}

}  // namespace kiln::detail
