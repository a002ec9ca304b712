#include <kiln/sdl/canvas.hpp>

#include "painter.hpp"

#include <algorithm>
#include <cmath>

namespace kiln::sdl {
namespace {

constexpr int cell_width = 6;
constexpr int cell_height = 10;
constexpr int glyphs_a_row = 16;
constexpr int max_text_scale = 256;

// Far outside any picture, yet small enough that sums of coordinates fit an int.
constexpr int far_away = 1 << 20;

int to_pixel(float coordinate) {
  if (std::isnan(coordinate)) return -far_away;
  return static_cast<int>(std::floor(std::clamp<float>(coordinate, -far_away, far_away) + 0.5F));
}

/// Half the width of a circle on the pixel row `row` below its centre.
int half_chord(float radius, int row) {
  const float height = static_cast<float>(row) + 0.5F;
  if (std::abs(height) >= radius) return 0;
  return to_pixel(std::sqrt(radius * radius - height * height));
}

bool continues_utf8(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; }

void draw_line(detail::Painter& painter, std::string_view line, SDL_Point at, TextStyle style) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  line = line.substr(0, far_away / max_text_scale);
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

void Canvas::clear(Color color) { painter_->fill(painter_->bounds(), color); }

void Canvas::rectangle(Vec2 corner, Vec2 size, Color color) {
  painter_->fill({to_pixel(corner.x), to_pixel(corner.y), to_pixel(size.x), to_pixel(size.y)},
                 color);
}

void Canvas::disc(Vec2 center, float radius, Color color) { ring(center, radius, radius, color); }

void Canvas::ring(Vec2 center, float radius, float thickness, Color color) {
  const int x = to_pixel(center.x);
  const int y = to_pixel(center.y);
  const int reach = to_pixel(radius);
  const int end = std::min(y + reach, painter_->bounds().h);
  for (int row = std::max(y - reach, 0); row < end; ++row) {
    const int outer = half_chord(radius, row - y);
    const int inner = half_chord(radius - thickness, row - y);
    painter_->fill({x - outer, row, outer - inner, 1}, color);
    painter_->fill({x + inner, row, outer - inner, 1}, color);
  }
}

void Canvas::sprite(std::string_view name, Vec2 at, int column, int row) {
  painter_->sprite(name, column, row, {to_pixel(at.x), to_pixel(at.y)});
}

void Canvas::text(std::string_view text, Vec2 at, const TextStyle& style) {
  if (style.scale < 1 || style.scale > max_text_scale) {
    painter_->fail(Error{"text scale ", style.scale, " is not from 1 to ", max_text_scale});
    return;
  }
  SDL_Point start{to_pixel(at.x), to_pixel(at.y)};
  while (!text.empty() && start.y < painter_->bounds().h) {
    const std::string_view line = text.substr(0, text.find('\n'));
    draw_line(*painter_, line, start, style);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    start.y += cell_height * style.scale;
  }
}

}  // namespace kiln::sdl
