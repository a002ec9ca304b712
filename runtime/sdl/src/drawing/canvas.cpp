#include <kiln/sdl/canvas.hpp>

#include <kiln/detail/drawing/painter.hpp>
#include <kiln/detail/drawing/pixels.hpp>

#include "shapes.hpp"

#include <algorithm>

namespace kiln::sdl {
namespace {

constexpr int cell_width = 6;
constexpr int cell_height = 10;
constexpr int glyphs_a_row = 16;
constexpr int max_text_scale = 256;
constexpr std::size_t max_line_length = 4096;

bool continues_utf8(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; }

void draw_line(detail::Painter& painter, std::string_view line, SDL_Point at, TextStyle style) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  line = line.substr(0, max_line_length);
  const auto letters = std::ssize(line) - std::ranges::count_if(line, continues_utf8);
  const int width = (static_cast<int>(letters) * cell_width - 1) * style.scale;
  if (style.align == Align::center) at.x -= width / 2;
  if (style.align == Align::right) at.x -= width;

  for (const char letter : line) {
    if (continues_utf8(letter)) continue;
    const int glyph = (letter >= ' ' && letter <= '~' ? letter : '?') - ' ';
    painter.glyph(glyph % glyphs_a_row, glyph / glyphs_a_row, at, style.scale, style.color);
    at.x += cell_width * style.scale;
  }
}

}  // namespace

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
  const auto [red, green, blue, alpha] = room.background;
  if (alpha != 0) {
    painter_->fill(painter_->on_screen(room, origin), {(red * 256U + green) * 256U + blue, alpha});
  }
  painter_->layers(room, origin, ticks, /*front=*/false);
}

void Canvas::room_over(const rooms::Room& room, Vec2 origin, std::int64_t ticks) {
  painter_->layers(room, origin, ticks, /*front=*/true);
}

void Canvas::text(std::string_view text, Vec2 at, const TextStyle& style) {
  if (style.scale < 1 || style.scale > max_text_scale) {
    painter_->fail(Error{"text scale ", style.scale, " is not from 1 to ", max_text_scale});
    return;
  }
  SDL_Point start = painter_->on_screen(at);
  while (!text.empty() && start.y < painter_->bounds().h) {
    const std::string_view line = text.substr(0, text.find('\n'));
    draw_line(*painter_, line, start, style);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    start.y += cell_height * style.scale;
  }
}

}  // namespace kiln::sdl
