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

/// The software renderer multiplies a triangle's area by its page's side, in an int.
bool overflows_software(const Patch& patch, Vec2 size) {
  return size.x * size.y > 0x1p27F * std::min(patch.texel.x, patch.texel.y);
}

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
  if (stroke.angle == 0) {
    copy_alone(patch, stroke, tint, {stroke.to.x, stroke.to.y}, 0);
    return;
  }
  const Vec2 across{std::cos(stroke.angle), std::sin(stroke.angle)};
  const Vec2 down{-across.y, across.x};
  const Vec2 size = to_vec2(stroke.to.w, stroke.to.h);
  const Vec2 arm = to_vec2(stroke.to.x, stroke.to.y) - stroke.pivot;
  Vec2 corner = stroke.pivot + across * arm.x + down * arm.y;

  // Triangles would not give every renderer the same pixels for a quarter turn.
  const bool is_square = std::min(std::abs(across.x), std::abs(across.y)) < square_enough;
  if (is_square || (is_software_ && overflows_software(patch, size))) {
    const double degrees = std::atan2(double{across.y}, double{across.x}) * degrees_a_radian;
    copy_alone(patch, stroke, tint, {to_pixel(corner.x), to_pixel(corner.y)},
               is_square ? std::round(degrees / 90) * 90 : degrees);
    return;
  }

  Vec2 first = to_vec2(patch.area.x, patch.area.y);
  Vec2 last = first + to_vec2(patch.area.w, patch.area.h);
  if (is_software_) {
    // It cuts the fractions off a triangle's corners, and a row and a column off its source.
    corner += Vec2{0.5F, 0.5F};
    last += Vec2{1, 1};
  }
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

void Brush::copy_alone(const Patch& patch, const Stroke& stroke, SDL_Color color, SDL_Point corner,
                       double degrees) {
  flush();
  SDL_SetTextureColorMod(patch.page, color.r, color.g, color.b);
  SDL_SetTextureAlphaMod(patch.page, color.a);
  const SDL_Rect to{corner.x, corner.y, stroke.to.w, stroke.to.h};
  const SDL_Point about_corner{0, 0};
  SDL_RenderCopyEx(renderer_, patch.page, &patch.area, &to, degrees,
                   degrees == 0 ? nullptr : &about_corner, flip_of(stroke.flip_x, stroke.flip_y));
}

}  // namespace kiln::detail
