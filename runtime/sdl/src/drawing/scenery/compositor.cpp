#include "compositor.hpp"

#include "sampler.hpp"

#include <algorithm>
#include <cmath>

namespace kiln::detail {
namespace {

using rooms::Blend;

/// The separable blend modes of W3C's Compositing and Blending, on colors from 0 to 1.
float mix(Blend blend, float under, float over) {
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
      return over <= 0.5F ? 2 * under * over : mix(Blend::screen, under, 2 * over - 1);
    case Blend::soft_light: {
      if (over <= 0.5F) return under - (1 - 2 * over) * under * (1 - under);
      const float lit = under <= 0.25F ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
      return under + (2 * over - 1) * (lit - under);
    }
    case Blend::difference: return std::abs(under - over);
    case Blend::exclusion: return under + over - 2 * under * over;
    default: return over;
  }
}

Sample blended(Blend blend, const Sample& under, const Sample& over) {
  const float under_alpha = under[alpha_channel];
  const float over_alpha = over[alpha_channel];
  if (blend == Blend::normal && over_alpha == 1) return over;
  Sample result{};
  for (std::size_t channel = 0; channel < result.size(); ++channel) {
    float value = over[channel] + under[channel] * (blend == Blend::add ? 1 : 1 - over_alpha);
    const bool mixes = blend != Blend::normal && blend != Blend::add && channel != alpha_channel;
    if (mixes && under_alpha > 0) {
      // Where both cover the pixel, their mixture takes the place of the upper color.
      const float color = over[channel] / over_alpha;
      value += (mix(blend, under[channel] / under_alpha, color) - color) * under_alpha * over_alpha;
    }
    result[channel] = value;
  }
  return result;
}

}  // namespace

void composite(Bitmap& target, const Stamp& stamp, rooms::Color tint, Blend blend) {
  const SDL_Rect whole{0, 0, target.width, target.height};
  const SDL_Rect bounds = stamp.bounds();
  SDL_Rect area{};
  if (SDL_IntersectRect(&bounds, &whole, &area) == SDL_FALSE) return;

  const Bitmap& image = stamp.picture->bitmap(tint);
  for (int y = area.y; y < area.y + area.h; ++y) {
    for (int x = area.x; x < area.x + area.w; ++x) {
      Sample over = sample(stamp, image, {x, y});
      for (float& value : over) value *= stamp.opacity;
      Pixel& under = target.row(y)[x];
      if (over[alpha_channel] > 0) under = to_bytes(blended(blend, to_sample(under), over));
    }
  }
}

}  // namespace kiln::detail
