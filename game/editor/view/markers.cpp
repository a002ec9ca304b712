#include "markers.hpp"

#include "panels.hpp"
#include "pen.hpp"

#include <algorithm>
#include <vector>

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

void Markers::label() const {
  constexpr std::size_t most_markers = 500;  // More labels would hide the room.
  if (pool_.taken().size() > most_markers) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  std::vector<Rect> placed;
  for (const Marker& marker : pool_.taken()) {
    const std::string& text =
        marker.object->type.empty() ? marker.object->name : marker.object->type;
    if (text.empty()) continue;
    const Vec2 size = to_vec2(ImGui::CalcTextSize(text.c_str())) + Vec2{6, 0};
    const Vec2 corner = marker.pin.centre() - size / 2;
    const Rect tag{{std::floor(corner.x), std::floor(corner.y)}, size};
    if (std::ranges::any_of(placed, [&](const Rect& other) { return overlap(tag, other); }))
      continue;
    placed.push_back(tag);
    list.AddRectFilled(to_imgui(tag.corner), to_imgui(tag.corner + size),
                       IM_COL32(14, 14, 20, 255));
    list.AddText(to_imgui(tag.corner + Vec2{3, 0}), color_of(*marker.object), text.c_str());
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
