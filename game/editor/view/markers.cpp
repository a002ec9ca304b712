#include "markers.hpp"

#include "pen.hpp"

namespace editor {

ImU32 color_of(const kiln::rooms::Object& object) {
  if (object.type.empty()) return IM_COL32_WHITE;
  constexpr std::size_t hues = 360;
  const auto hue = static_cast<float>(std::hash<std::string>{}(object.type) % hues);
  return ImColor::HSV(hue / hues, 0.6F, 1);
}

void Markers::lay_out(const Viewport& viewport, bool shown) {
  pool_.begin_frame();
  if (!shown) return;
  for (const kiln::rooms::Layer& layer : viewport.room->layers) {
    for (const kiln::rooms::Object& object : layer.objects) {
      const Rect box = viewport.to_screen(object.bounds, layer.parallax);
      const Rect pin = grown({box.centre(), {}}, 4);
      if (overlap(grown(box, 4), viewport.screen)) pool_.take() = {&object, box, pin};
    }
  }
}

void Markers::draw(SDL_Renderer& renderer) const {
  for (const auto& [object, box, pin] : pool_.taken()) {
    const ImU32 color = color_of(*object);
    const ImU32 faint = (color & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 170);
    if (box.size != Vec2{}) Pen{renderer, faint}.outline(box);
    Pen{renderer, IM_COL32(10, 10, 14, 255)}.fill(pin);
    Pen{renderer, color}.fill(grown(pin, -1));
  }
}

const kiln::rooms::Object* Markers::at(Vec2 on_screen) const {
  const auto area = [](const Marker& marker) { return marker.box.size.x * marker.box.size.y; };
  const Marker* best = nullptr;
  for (const Marker& marker : pool_.taken()) {
    const bool there = contains(marker.box, on_screen) || contains(grown(marker.pin, 2), on_screen);
    if (there && (best == nullptr || area(marker) <= area(*best))) best = &marker;
  }
  return best != nullptr ? best->object : nullptr;
}

}  // namespace editor
