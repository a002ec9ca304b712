#include <kiln/detail/drawing/brush.hpp>

#include <kiln/detail/drawing/pixels.hpp>

#include <cmath>
#include <numbers>
#include <utility>

namespace kiln::detail {
namespace {

constexpr double degrees_a_radian = 180 / std::numbers::pi;

/// An angle whose sine or cosine is less than this is a whole number of quarter turns.
constexpr float square_enough = 0.001F;

}  // namespace

Brush::Brush(SDL_Renderer& renderer, const SDL_Rect& bounds)
    : renderer_{&renderer},
      bounds_{bounds},
      is_software_{is_software(renderer)},
      vertices_(4 * quads_a_batch) {
  for (int first = 0; first < std::ssize(vertices_); first += 4) {
    indices_.insert(indices_.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
  }
}

bool Brush::shows(const Stroke& stroke) const {
  const auto [x, y, width, height] = stroke.to;
  if (width <= 0 || height <= 0) return false;
  if (stroke.angle == 0) return x < bounds_.w && y < bounds_.h && x + width > 0 && y + height > 0;

  const Vec2 corner = to_vec2(x, y) - stroke.pivot;
  const float reach = std::abs(corner.x) + std::abs(corner.y) + static_cast<float>(width + height);
  const Vec2 end = to_vec2(bounds_.w, bounds_.h);
  return std::isfinite(stroke.angle) && stroke.pivot.x > -reach && stroke.pivot.y > -reach &&
         stroke.pivot.x < end.x + reach && stroke.pivot.y < end.y + reach;
}

void Brush::copy(const Patch& patch, const Stroke& stroke, sdl::Color color) {
  const SDL_Color tint = channels(color);
  const Vec2 upright = to_vec2(stroke.to.x, stroke.to.y);
  if (stroke.angle == 0) {
    copy_alone(patch, stroke, tint, {upright, 0, to_vec2(stroke.to.w, stroke.to.h) / 2});
    return;
  }
  const Vec2 across{std::cos(stroke.angle), std::sin(stroke.angle)};
  const Vec2 down{-across.y, across.x};
  const Vec2 arm = upright - stroke.pivot;
  const Vec2 corner = stroke.pivot + across * arm.x + down * arm.y;

  if (std::min(std::abs(across.x), std::abs(across.y)) < square_enough) {
    // Turning about a corner keeps to whole pixels, which are then the same for every renderer.
    const double quarters = std::round(std::atan2(across.y, across.x) * degrees_a_radian / 90);
    copy_alone(patch, stroke, tint,
               {to_vec2(to_pixel(corner.x), to_pixel(corner.y)), quarters * 90});
    return;
  }
  if (is_software_) {  // Its triangles take twice as long as its turned copies.
    copy_alone(patch, stroke, tint,
               {upright, std::fmod(stroke.angle * degrees_a_radian, 360), stroke.pivot - upright});
    return;
  }

  const Vec2 size = to_vec2(stroke.to.w, stroke.to.h);
  Vec2 first = to_vec2(patch.area.x, patch.area.y);
  Vec2 last = first + to_vec2(patch.area.w, patch.area.h);
  if (stroke.flip_x) std::swap(first.x, last.x);
  if (stroke.flip_y) std::swap(first.y, last.y);

  if (patch.page != page_ || quads_ == quads_a_batch) flush();
  page_ = patch.page;
  const auto vertex = [&](Vec2 at, float x, float y) {
    return SDL_Vertex{{at.x, at.y}, tint, {x * patch.texel.x, y * patch.texel.y}};
  };
  SDL_Vertex* quad = &vertices_[4 * quads_++];
  quad[0] = vertex(corner, first.x, first.y);
  quad[1] = vertex(corner + across * size.x, last.x, first.y);
  quad[2] = vertex(corner + across * size.x + down * size.y, last.x, last.y);
  quad[3] = vertex(corner + down * size.y, first.x, last.y);
}

void Brush::flush() {
  const auto quads = static_cast<int>(std::exchange(quads_, 0));
  if (quads == 0) return;
  SDL_RenderGeometry(renderer_, page_, vertices_.data(), 4 * quads, indices_.data(), 6 * quads);
}

void Brush::copy_alone(const Patch& patch, const Stroke& stroke, SDL_Color color,
                       const Turn& turn) {
  flush();
  SDL_SetTextureColorMod(patch.page, color.r, color.g, color.b);
  SDL_SetTextureAlphaMod(patch.page, color.a);
  const Vec2 size = to_vec2(stroke.to.w, stroke.to.h);
  const SDL_FRect to{turn.corner.x, turn.corner.y, size.x, size.y};
  const SDL_FPoint about{turn.about.x, turn.about.y};
  SDL_RenderCopyExF(renderer_, patch.page, &patch.area, &to, turn.degrees, &about,
                    flip_of(stroke.flip_x, stroke.flip_y));
}

}  // namespace kiln::detail
