#include <kiln/detail/inspect/panel/panel.hpp>

#include <kiln/detail/inspect/panel/figures.hpp>
#include <kiln/detail/inspect/panel/picture.hpp>
#include <kiln/detail/inspect/panel/transport.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace kiln::detail::inspect {

void Panel::draw(const Surroundings& around) {
  if (ImGui::IsWindowAppearing() && !wanted_tab_) wanted_tab_ = tab_;
  editor_.begin_frame(around.code_font);
  const float for_button = around.view ? button_width("Pick") + ImGui::GetStyle().ItemSpacing.x : 0;
  if (model_.is_online()) {
    online_status();
  } else {
    show_transport(model_, editor_, for_button, around.is_on_sdl_layer);
  }
  takes_clicks_ = false;
  if (around.view) pick_button(*around.view);
  if (!around.connection.empty()) wrapped(around.connection, dim());
  tabs(around);
  // After the pages, so that a field that a click has closed is still its own entity's.
  if (around.view) picture(*around.view);
  show(editor_.followed);
}

void Panel::show(Entity entity) {
  if (!entity) return;
  model_.select(entity);
  wanted_tab_ = Tab::entities;
}

/// It takes the place of the controls of time.
void Panel::online_status() {
  ImGui::AlignTextToFramePadding();
  text("Online, read-only", good());
  ImGui::SameLine();
  dim_text("tick " + std::to_string(model_.tick()));
}

void Panel::pick_button(const InspectorView& view) {
  const Result<void> located = model_.places().use_field(model_.core().schema, view.position);
  if (!located && !view.position.empty()) report(located);
  takes_clicks_ = wants_clicks_ && located.has_value();
  to_line_end(button_width("Pick"));
  ImGui::BeginDisabled(!located);
  if (lit_button("Pick", takes_clicks_)) wants_clicks_ = !wants_clicks_;
  ImGui::EndDisabled();
  tooltip(located ? "While this is lit, a click in the game selects or spawns an entity. "
                    "Switch it off to play with the mouse."
                  : located.error().message());
}

void Panel::tabs(const Surroundings& around) {
  static constexpr std::array names{"Entities", "Table", "Resources", "Data",
                                    "Inputs",   "Spawn", "Stores",    "Systems"};
  const std::optional<Tab> wanted = std::exchange(wanted_tab_, {});
  const SchemaInfo& schema = model_.core().schema;
  const auto is_shown = [&](Tab tab) {
    return (tab != Tab::inputs || schema.input != nullptr) &&
           (tab != Tab::data || !schema.tables.empty());
  };

  // In a narrow panel the tabs give up their padding before their letters.
  const ImGuiStyle& style = ImGui::GetStyle();
  float spare = ImGui::GetContentRegionAvail().x;
  float sides = 0;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (!is_shown(static_cast<Tab>(index))) continue;
    spare -= ImGui::CalcTextSize(names[index]).x + style.ItemInnerSpacing.x + 1;
    sides += 2;
  }
  const ImVec2 padding{std::min(std::max(std::floor(spare / sides), 1.0F), style.FramePadding.x),
                       style.FramePadding.y};
  const auto padded = [&](auto begin) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, padding);
    const bool is_open = begin();
    ImGui::PopStyleVar();
    return is_open;
  };

  if (!padded([] { return ImGui::BeginTabBar("tabs"); })) return;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const auto tab = static_cast<Tab>(index);
    if (!is_shown(tab)) continue;
    const auto flags = tab == wanted ? ImGuiTabItemFlags_SetSelected : ImGuiTabItemFlags_None;
    if (!padded([&] { return ImGui::BeginTabItem(names[index], nullptr, flags); })) continue;
    tab_ = tab;
    const std::string problem = editor_.problem;
    const float room = ImGui::GetContentRegionAvail().x;
    const float footer = ImGui::CalcTextSize(problem.c_str(), nullptr, false, room).y +
                         ImGui::GetStyle().ItemSpacing.y;
    ImGui::BeginChild("body", {0, problem.empty() ? 0 : -footer});
    page(around);
    ImGui::EndChild();
    if (!problem.empty()) wrapped(problem, bad());
    ImGui::EndTabItem();
  }
  ImGui::EndTabBar();
}

void Panel::page(const Surroundings& around) {
  switch (tab_) {
    case Tab::entities: entities(); break;
    case Tab::table: table_page_.draw(); break;
    case Tab::resources: resources(); break;
    case Tab::data: data_page_.draw(model_.core().schema); break;
    case Tab::inputs: show_inputs(model_.core()); break;
    case Tab::spawn: spawner_.draw(takes_clicks_); break;
    case Tab::stores: show_stores(model_); break;
    case Tab::systems: show_systems(model_, around.is_on_sdl_layer); break;
  }
}

/// The list has all the room until an entity is selected. Then its page goes below the list, or in
/// a wide window beside it.
void Panel::entities() {
  const bool is_shared = model_.trail().origin() != nullptr;
  const ImVec2 room{std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                    std::max(ImGui::GetContentRegionAvail().y, 1.0F)};
  const bool is_wide = room.x > ImGui::GetFontSize() * 56;
  const auto along = [&](ImVec2 size) { return is_wide ? size.x : size.y; };
  const auto slice = [&](float length) {
    return is_wide ? ImVec2{length, room.y} : ImVec2{room.x, length};
  };
  ImGui::BeginChild("list", slice(std::floor(along(room) * (is_shared ? list_share_ : 1))));
  const Entity clicked = browser_.draw();
  ImGui::EndChild();
  if (is_shared) {
    if (is_wide) ImGui::SameLine();
    const ImVec2 dragged =
        grip("divider", slice(5), is_wide ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    list_share_ = std::clamp(list_share_ + along(dragged) / along(room), 0.1F, 0.8F);
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImGui::GetWindowDrawList()->AddRectFilled(corner,
                                              {corner.x + slice(1).x, corner.y + slice(1).y},
                                              ImGui::GetColorU32(ImGuiCol_Separator));
    if (is_wide) ImGui::SameLine();
    ImGui::BeginChild("entity");
    entity_page_.draw();
    ImGui::EndChild();
  }
  // Only now, so that a field that this click has closed is still its own entity's.
  model_.select(clicked);
}

void Panel::resources() {
  const Core& core = model_.core();
  if (core.resources.size() == 0) dim_text("The schema has no resources.");
  for (const Id id : by_name(core.schema.resources)) {
    const ResourceInfo& info = core.schema.resources[id];
    const Scope scope{id};
    if (ImGui::CollapsingHeader(std::string{info.name}.c_str(), ImGuiTreeNodeFlags_DefaultOpen) &&
        editor_.record(info.type, core.resources[id].at(0))) {
      model_.note_edit();
    }
  }
}

void Panel::picture(const InspectorView& view) {
  const Picture picture{model_, view};
  picture.mark(model_.selected(), true);
  if (!takes_clicks_ || !Picture::is_pointed_at()) return;
  capture_mouse();
  const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
  if (tab_ == Tab::spawn && spawner_.is_ready()) {
    Picture::mark_pointer("New " + spawner_.chosen());
    if (clicked) spawner_.create(picture.pointer());
    return;
  }
  const ImVec2 mouse = ImGui::GetMousePos();
  const bool is_again =
      last_pick_ && std::hypot(mouse.x - last_pick_->x, mouse.y - last_pick_->y) < 4;
  const Entity candidate = picture.candidate(is_again);
  if (!is_again && candidate != model_.selected()) picture.mark(candidate, false);
  if (!clicked || !candidate) return;
  last_pick_ = mouse;
  tab_ == Tab::table ? model_.select(candidate) : show(candidate);
}

}  // namespace kiln::detail::inspect
