#include <kiln/detail/inspect/panel/picture.hpp>

#include <kiln/detail/inspect/census.hpp>
#include <kiln/detail/inspect/panel/widgets.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace kiln::detail::inspect {
namespace {

// These lie on the game's colours, and so owe nothing to the style.
constexpr ImU32 selected_color = IM_COL32(255, 170, 70, 255);
constexpr ImU32 pointed_color = IM_COL32(235, 235, 240, 255);
constexpr ImU32 backing_color = IM_COL32(10, 10, 14, 210);

/// A level or upright line, two points thick, with a dark edge that shows it on any background.
struct Bar {
  Vec2 from;
  Vec2 to;

  void fill(float margin, ImU32 color) const {
    ImGui::GetBackgroundDrawList()->AddRectFilled(
        {std::min(from.x, to.x) - margin, std::min(from.y, to.y) - margin},
        {std::max(from.x, to.x) + margin, std::max(from.y, to.y) + margin}, color);
  }
};

void draw_bars(const std::vector<Bar>& bars, ImU32 color) {
  for (const Bar& bar : bars) bar.fill(2, backing_color);
  for (const Bar& bar : bars) bar.fill(1, color);
}

/// `top` is the middle of its upper edge. It moves aside so as not to be cut by the screen's edge.
void draw_tag(const std::string& words, Vec2 top, ImU32 color) {
  const ImVec2 size = ImGui::CalcTextSize(words.c_str());
  const float left = ImGui::GetMainViewport()->Pos.x;
  if (top.x < left) return;
  const ImVec2 at{std::round(std::max(top.x - size.x / 2, left + 4)), std::round(top.y + 1)};
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.AddRectFilled({at.x - 4, at.y - 1}, {at.x + size.x + 4, at.y + size.y + 2}, backing_color);
  list.AddText(at, color, words.c_str());
}

Vec2 mouse_position() { return {ImGui::GetMousePos().x, ImGui::GetMousePos().y}; }

}  // namespace

bool Picture::is_pointed_at() {
  constexpr auto any = ImGuiHoveredFlags_AnyWindow | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem;
  const bool is_dragging = ImGui::IsAnyItemActive() && ImGui::IsAnyMouseDown();
  return ImGui::IsMousePosValid() && !ImGui::IsWindowHovered(any) && !is_dragging &&
         !ImGui::IsAnyItemHovered() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

Vec2 Picture::pointer() const {
  const Vec2 from_origin = mouse_position() - view_.origin;
  return {from_origin.x / view_.scale.x, from_origin.y / view_.scale.y};
}

Entity Picture::candidate(bool is_again) const {
  const Core& core = model_.core();
  const float reach = ImGui::GetFontSize() * 2;
  const std::vector<Slot> near = model_.places().around(core, pointer(), view_.scale, reach);
  if (near.empty()) return {};
  const Entity selected = model_.selected();
  const auto present = selected ? std::ranges::find(near, Handle::slot(selected)) : near.end();
  const bool takes_next = present != near.end() && present + 1 != near.end() && is_again;
  return core.entities.handle(takes_next ? *(present + 1) : near.front());
}

void Picture::mark(Entity entity, bool is_selected) const {
  if (!entity) return;
  const std::optional<Box> box = model_.places().box_of(model_.core(), Handle::slot(entity));
  if (!box) return;
  const auto on_screen = [&](Vec2 v) { return Vec2{v.x * view_.scale.x, v.y * view_.scale.y}; };
  const Vec2 centre = view_.origin + on_screen(box->centre);
  const float least = ImGui::GetFontSize();
  const Vec2 half{std::max(least, std::abs(on_screen(box->half).x) + 3),
                  std::max(least, std::abs(on_screen(box->half).y) + 3)};
  if (!std::isfinite(centre.x + centre.y + half.x + half.y)) return;

  const float arm = std::round(least / 2);
  std::vector<Bar> bars;
  for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
    const Vec2 corner{std::round(centre.x + side.x * half.x),
                      std::round(centre.y + side.y * half.y)};
    bars.push_back({corner, {corner.x - side.x * arm, corner.y}});
    bars.push_back({corner, {corner.x, corner.y - side.y * arm}});
  }
  const ImU32 color = is_selected ? selected_color : pointed_color;
  draw_bars(bars, color);
  // Below, since a figure's position is often at its feet.
  draw_tag(describe(model_.core(), entity), {centre.x, centre.y + half.y + 4}, color);
}

void Picture::mark_pointer(const std::string& words) {
  const Vec2 at = mouse_position();
  const float arm = std::round(ImGui::GetFontSize() / 2);
  draw_bars({{at - Vec2{arm, 0}, at + Vec2{arm, 0}}, {at - Vec2{0, arm}, at + Vec2{0, arm}}},
            pointed_color);
  draw_tag(words, at - Vec2{0, arm + ImGui::GetFontSize() + 7}, pointed_color);
}

}  // namespace kiln::detail::inspect
