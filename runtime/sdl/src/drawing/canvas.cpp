#include <kiln/sdl/canvas.hpp>

#include <kiln/detail/drawing/painter.hpp>
#include <kiln/detail/drawing/pixels.hpp>

#include "shapes.hpp"

namespace kiln::sdl {

void Canvas::set_view(Vec2 corner) { painter_->set_view(corner); }

void Canvas::clear(Color color) { painter_->fill(painter_->bounds(), color); }

void Canvas::rectangle(Vec2 corner, Vec2 size, Color color) {
  painter_->fill(painter_->on_screen(corner, size), color);
}

void Canvas::disc(Vec2 center, float radius, Color color) { ring(center, radius, radius, color); }

void Canvas::ring(Vec2 center, float radius, float thickness, Color color) {
  detail::fill_ring(*painter_, painter_->on_screen(center), radius, thickness, color);
}

void Canvas::line(Vec2 from, Vec2 to, Color color) {
  const SDL_Point end = painter_->on_screen(to);
  detail::trace_line(*painter_, painter_->on_screen(from), end, color);
  painter_->fill({end.x, end.y, 1, 1}, color);
}

void Canvas::outline(Vec2 corner, Vec2 size, Color color) {
  detail::trace_rectangle(*painter_, painter_->on_screen(corner, size), color);
}

void Canvas::outline(Vec2 at, std::span<const Vec2> points, Color color) {
  for (std::size_t index = 0; index < points.size(); ++index) {
    detail::trace_line(*painter_, painter_->on_screen(at + points[index]),
                       painter_->on_screen(at + points[(index + 1) % points.size()]), color);
  }
}

void Canvas::polygon(Vec2 at, std::span<const Vec2> points, Color color) {
  detail::fill_polygon(*painter_, at, points, color);
}

void Canvas::sprite(std::string_view name, Vec2 at, int column, int row) {
  painter_->sprite({.name = name, .at = at, .column = column, .row = row});
}

void Canvas::sprite(const Sprite& sprite) { painter_->sprite(sprite); }

rooms::Rect Canvas::box_of(const Sprite& sprite) const {
  const SDL_Rect box = painter_->box_of(sprite);
  return {detail::to_vec2(box.x, box.y), detail::to_vec2(box.w, box.h)};
}

void Canvas::room_under(const rooms::Room& room, Vec2 origin, std::int64_t ticks) {
  painter_->layers(room, origin, ticks, /*front=*/false, nullptr);
}

void Canvas::room_over(const rooms::Room& room, Vec2 origin, std::int64_t ticks) {
  painter_->layers(room, origin, ticks, /*front=*/true, nullptr);
}

void Canvas::room_under(const rooms::Room& room, Vec2 origin, std::int64_t ticks,
                        rooms::CellSource cells) {
  painter_->layers(room, origin, ticks, /*front=*/false, &cells);
}

void Canvas::room_over(const rooms::Room& room, Vec2 origin, std::int64_t ticks,
                       rooms::CellSource cells) {
  painter_->layers(room, origin, ticks, /*front=*/true, &cells);
}

void Canvas::text(std::string_view text, Vec2 at, const TextStyle& style) {
  painter_->text(text, at, style);
}

Vec2 Canvas::measure(std::string_view text, const TextStyle& style) const {
  return painter_->measure(text, style);
}

float Canvas::tick_fraction() const { return painter_->tick_fraction(); }

SDL_Renderer* Canvas::renderer() { return &painter_->lend_renderer(); }

bool Canvas::renderer_is_new() const { return painter_->is_first_frame(); }

}  // namespace kiln::sdl
