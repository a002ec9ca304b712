#include "viewport.hpp"

#include "decor.hpp"

#include <kiln/detail/drawing/scenery.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace editor {
namespace {

// Whole multiples and halvings keep pixel art even.
constexpr std::array<float, 12> zooms{0.0625F, 0.125F, 0.25F, 0.5F, 1, 2, 3, 4, 6, 8, 12, 16};

/// Any further out, and a large map would put so many cells in view that the editor would crawl.
float least_zoom(const kiln::rooms::Room& room) {
  constexpr float least_cell = 4;
  const auto cell = static_cast<float>(std::min(room.cell_width, room.cell_height));
  return *std::ranges::lower_bound(zooms, std::min(1.0F, least_cell / std::max(cell, 1.0F)));
}

Vec2 within_reach(Vec2 point) {
  constexpr float reach = max_coordinate;
  return {std::clamp(point.x, -reach, reach), std::clamp(point.y, -reach, reach)};
}

}  // namespace

Rect rect_between(Vec2 a, Vec2 b) {
  return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::abs(a.x - b.x), std::abs(a.y - b.y)}};
}

bool contains(const Rect& rect, Vec2 point) {
  const Vec2 inside = point - rect.corner;
  return inside.x >= 0 && inside.y >= 0 && inside.x < rect.size.x && inside.y < rect.size.y;
}

bool overlap(const Rect& a, const Rect& b) {
  const Vec2 gap = b.corner - a.corner;
  return gap.x < a.size.x && gap.y < a.size.y && -gap.x < b.size.x && -gap.y < b.size.y;
}

Rect Viewport::view() const {
  const Vec2 size = screen.size / zoom;
  const Vec2 corner = centre - size / 2;
  return {{std::floor(corner.x), std::floor(corner.y)},
          {std::ceil(size.x) + 1, std::ceil(size.y) + 1}};
}

Vec2 Viewport::shift(Vec2 parallax) const {
  if (parallax == no_parallax) return {};
  return kiln::detail::parallax_shift(*room, parallax, {.area = view()});
}

Vec2 Viewport::to_screen(Vec2 point, Vec2 parallax) const {
  return screen.centre() + (point + shift(parallax) - centre) * zoom;
}

Rect Viewport::to_screen(const Rect& rect, Vec2 parallax) const {
  return {to_screen(rect.corner, parallax), rect.size * zoom};
}

Vec2 Viewport::to_layer(Vec2 on_screen, Vec2 parallax) const {
  return centre + (on_screen - screen.centre()) / zoom - shift(parallax);
}

void Viewport::pan(Vec2 screen_distance) { centre = within_reach(centre - screen_distance / zoom); }

void Viewport::zoom_by(int steps, Vec2 on_screen) {
  const Vec2 anchor = to_layer(on_screen);
  const std::ptrdiff_t level = std::ranges::lower_bound(zooms, zoom) - zooms.begin() + steps;
  zoom = zooms[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(level, 0, zooms.size() - 1))];
  zoom = std::max(zoom, least_zoom(*room));
  pan(on_screen - to_screen(anchor));
}

void Viewport::fit() {
  centre = within_reach(room->bounds.centre());
  zoom = least_zoom(*room);
  for (const float closer : zooms) {
    const Vec2 size = room->bounds.size * closer;
    if (size.x <= screen.size.x && size.y <= screen.size.y) zoom = std::max(zoom, closer);
  }
}

}  // namespace editor
