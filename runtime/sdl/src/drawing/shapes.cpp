#include "shapes.hpp"

#include <kiln/detail/drawing/pixels.hpp>

#include <utility>

namespace kiln::detail {
namespace {

/// Half the width of a circle on the pixel row `row` below its centre.
int half_chord(float radius, int row) {
  const float height = static_cast<float>(row) + 0.5F;
  if (std::abs(height) >= radius) return 0;
  return to_pixel(std::sqrt(radius * radius - height * height));
}

/// The x at which the line through two points reaches `y`.
double x_at(SDL_Point a, SDL_Point b, double y) {
  return a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
}

}  // namespace

void fill_ring(Painter& painter, SDL_Point center, float radius, float thickness,
               sdl::Color color) {
  const int reach = to_pixel(radius);
  const int end = std::min(center.y + reach, painter.bounds().h);
  for (int row = std::max(center.y - reach, 0); row < end; ++row) {
    const int outer = half_chord(radius, row - center.y);
    const int inner = half_chord(radius - thickness, row - center.y);
    painter.fill({center.x - outer, row, outer - inner, 1}, color);
    painter.fill({center.x + inner, row, outer - inner, 1}, color);
  }
}

void trace_line(Painter& painter, SDL_Point from, SDL_Point to, sdl::Color color) {
  const bool is_flat = std::abs(to.x - from.x) > std::abs(to.y - from.y);
  if (is_flat) {
    std::swap(from.x, from.y);
    std::swap(to.x, to.y);
  }
  const int last =
      std::min(std::max(from.y, to.y), is_flat ? painter.bounds().w : painter.bounds().h);
  for (int along = std::max(std::min(from.y, to.y), 0); along <= last; ++along) {
    if (along == to.y) continue;
    const int across = to_pixel(x_at(from, to, along));
    painter.fill({is_flat ? along : across, is_flat ? across : along, 1, 1}, color);
  }
}

void trace_rectangle(Painter& painter, const SDL_Rect& area, sdl::Color color) {
  const auto [x, y, width, height] = area;
  if (width <= 2 || height <= 2) {
    painter.fill(area, color);
    return;
  }
  painter.fill({x, y, width, 1}, color);
  painter.fill({x, y + height - 1, width, 1}, color);
  painter.fill({x, y + 1, 1, height - 2}, color);
  painter.fill({x + width - 1, y + 1, 1, height - 2}, color);
}

void fill_polygon(Painter& painter, Vec2 at, std::span<const Vec2> points, sdl::Color color) {
  if (points.empty()) return;
  int top = painter.bounds().h;
  int bottom = 0;
  for (const Vec2 point : points) {
    const int y = painter.on_screen(at + point).y;
    top = std::min(top, y);
    bottom = std::max(bottom, y);
  }
  std::vector<int>& crossings = painter.scratch();
  for (int row = std::max(top, 0); row < std::min(bottom, painter.bounds().h); ++row) {
    crossings.clear();
    SDL_Point from = painter.on_screen(at + points.back());
    for (const Vec2 point : points) {
      const SDL_Point to = painter.on_screen(at + point);
      if ((from.y <= row) != (to.y <= row))
        crossings.push_back(to_pixel(x_at(from, to, row + 0.5)));
      from = to;
    }
    std::ranges::sort(crossings);
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
      painter.fill({crossings[index], row, crossings[index + 1] - crossings[index], 1}, color);
    }
  }
}

}  // namespace kiln::detail
