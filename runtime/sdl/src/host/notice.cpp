#include "notice.hpp"

#include <kiln/detail/drawing/pixels.hpp>

#include <algorithm>

namespace kiln::detail {

void show_notice(const NoticeText& notice, sdl::Game& game, const sdl::Settings& settings,
                 sdl::Canvas& canvas) {
  canvas.set_view({});
  if (game.draw_notice(canvas, {notice.heading, notice.text})) return;

  const Vec2 picture = to_vec2(settings.width, settings.height);
  const int scale = std::max(1, std::min(settings.width / 320, settings.height / 180));
  const auto margin = static_cast<float>(8 * scale);
  const sdl::TextStyle small{.color = {0xfff6e0},
                             .align = sdl::Align::center,
                             .scale = scale,
                             .width = picture.x - 2 * margin};
  sdl::TextStyle large{.color = {0xffd45c}, .align = sdl::Align::center, .scale = 3 * scale};
  while (large.scale > 1 && canvas.measure(notice.heading, large).x > small.width) --large.scale;

  const float heading_height = canvas.measure(notice.heading, large).y + margin / 2;
  const float height = heading_height + canvas.measure(notice.text, small).y;
  const float top = std::max(0.0F, (picture.y - height) / 2);
  canvas.rectangle({}, picture, {0x000000, 110});
  canvas.rectangle({0, top - margin - 1}, {picture.x, height + 2 * margin + 2}, {0x4a4670});
  canvas.rectangle({0, top - margin}, {picture.x, height + 2 * margin}, {0x0d0c1c});
  canvas.text(notice.heading, {picture.x / 2, top}, large);
  canvas.text(notice.text, {picture.x / 2, top + heading_height}, small);
}

}  // namespace kiln::detail
