#include "compositor.hpp"

#include "sampler.hpp"

#ifdef __SSE__

#include <kiln/detail/drawing/pixels.hpp>

#include <xmmintrin.h>
#endif

namespace kiln::detail {
namespace {

using rooms::Blend;

constexpr std::uint32_t full = 255 * widening;

/// With AVX2, Qt reads this many pixels at once, and calls none opaque unless all are.
constexpr int run_length = 8;

std::uint32_t times(std::uint32_t a, std::uint32_t b) {
  const std::uint32_t product = a * b;
  return (product + (product >> 16U) + 0x8000U) >> 16U;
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

std::uint8_t narrow(std::uint32_t value) {
  return static_cast<std::uint8_t>((value + widening / 2) / widening);
}

Pixel store(const Deep& deep) {
  const std::uint32_t alpha = deep[alpha_channel];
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
      result[channel] =
          times(over[channel], full - under_alpha) + shows_through +
          static_cast<std::uint32_t>(std::lround(mixed * times(under_alpha, over_alpha)));
    }
    result[channel] = std::min(result[channel], full);
  }
  return result;
}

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
      const int length = std::min(run_length, area.x + area.w - x);
      Pixel* const run = target.row(y) + x;
      const bool is_opaque =
          std::all_of(run, run + length, [](Pixel pixel) { return pixel[alpha_channel] == 255; });
      for (int index = 0; index < length; ++index) {
        Pixel& under = run[index];
        Deep over = sampler.at(x + index, y);
        if (over[alpha_channel] == full && opacity == 255 && blend == Blend::normal) {
          under = store(over);
        } else if (over[alpha_channel] != 0 || !is_opaque) {
          for (std::uint32_t& value : over) value = times(value, opacity * widening);
          under = store(blended(blend, is_opaque ? widen(under) : load(under), over));
        }
      }
    }
  }
}

}  // namespace kiln::detail
