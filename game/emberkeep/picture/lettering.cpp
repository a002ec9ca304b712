#include "lettering.hpp"

#include <algorithm>

namespace emberkeep {

using kiln::Vec2, kiln::sdl::Align, kiln::sdl::Canvas, kiln::sdl::Color;

float ramp(int age, int from, int to) {
  return static_cast<float>(std::clamp(age, from, to) - from) / static_cast<float>(to - from);
}

Color faded(Color color, float opacity) {
  return {color.rgb, static_cast<std::uint8_t>(opacity * static_cast<float>(color.alpha))};
}

void veil(Canvas& canvas, float opacity) { canvas.rectangle({}, view_size, faded(ink, opacity)); }

void backing(Canvas& canvas, Vec2 corner, Vec2 size, float opacity) {
  const Color color = faded(ink, 0.8F * opacity);
  canvas.rectangle(corner + Vec2{1, 0}, {size.x - 2, 1}, color);
  canvas.rectangle(corner + Vec2{0, 1}, {size.x, size.y - 2}, color);
  canvas.rectangle(corner + Vec2{1, size.y - 1}, {size.x - 2, 1}, color);
}

void label(Canvas& canvas, std::string_view text, Vec2 at, Color color, int scale) {
  for (const Vec2 side : {Vec2{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}}) {
    canvas.text(text, at + side, {{ink.rgb, color.alpha}, Align::center, scale});
  }
  canvas.text(text, at, {color, Align::center, scale});
}

float panel(Canvas& canvas, std::string_view text, bool at_top, Color color) {
  const kiln::sdl::TextStyle style{.color = color, .align = Align::center, .width = 300};
  const Vec2 size{view_size.x - 12, canvas.measure(text, style).y + 7};
  const Vec2 corner{6, at_top ? 16 : view_size.y - size.y - 4};
  canvas.rectangle(corner, size, faded(ink, 0.88F));
  canvas.outline(corner, size, leather);
  canvas.text(text, {middle, corner.y + 4}, style);
  return size.y;
}

std::string with_controls(std::string_view text, const kiln::sdl::Bindings& bindings) {
  const std::size_t open = text.find('{');
  const std::size_t close = text.find('}', open);
  if (close == std::string_view::npos) return std::string{text};
  return std::string{text.substr(0, open)} +
         bindings.name(text.substr(open + 1, close - open - 1)) +
         with_controls(text.substr(close + 1), bindings);
}

}  // namespace emberkeep
