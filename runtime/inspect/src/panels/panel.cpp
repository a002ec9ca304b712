#include "panels/panel.hpp"

#include "panels/figures.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

namespace kiln::detail::inspect {
namespace {

/// An unseen bar to drag. Returns how far it was dragged in this frame.
ImVec2 grip(const char* id, ImVec2 size, ImGuiMouseCursor cursor) {
  ImGui::InvisibleButton(id, size);
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(cursor);
  return ImGui::IsItemActive() ? ImGui::GetIO().MouseDelta : ImVec2{};
}

}  // namespace

int Panel::draw(int width, ImFont* code_font) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const ImVec2 corner{window.x - static_cast<float>(width), 0};
  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize({static_cast<float>(width), window.y});
  ImGui::Begin(
      "Inspector", nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
  if (ImGui::IsWindowAppearing()) wanted_tab_ = tab_;
  editor_.begin_frame(code_font);
  transport();
  tabs();
  if (editor_.followed) {
    model_.select(editor_.followed);
    wanted_tab_ = Tab::entities;
  }

  ImGui::PushClipRect(corner, window, false);
  ImGui::SetCursorScreenPos(corner);
  const ImVec2 dragged = grip("edge", {6, std::max(window.y, 1.0F)}, ImGuiMouseCursor_ResizeEW);
  ImGui::PopClipRect();
  has_popup_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  ImGui::End();
  return -static_cast<int>(dragged.x);
}

void Panel::transport() {
  const History& history = model_.history();
  const bool can_go_back = history.size() != 0 && history.tick(0) < model_.tick();
  const bool step_key = ImGui::IsKeyPressed(SDL_SCANCODE_F10);
  const bool shift = ImGui::GetIO().KeyShift;

  if (model_.paused())
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(ImGuiCol_ButtonActive));
  const bool toggle = ImGui::Button(model_.paused() ? "Play###pause" : "Pause###pause",
                                    {button_width("Pause") + 8, 0});
  if (model_.paused()) ImGui::PopStyleColor();
  tooltip("F9");
  if (toggle || ImGui::IsKeyPressed(SDL_SCANCODE_F9, false)) model_.pause(!model_.paused());

  ImGui::SameLine();
  ImGui::PushButtonRepeat(true);
  if (arrow_button("earlier", ImGuiDir_Left, can_go_back,
                   "Back to the snapshot before (Shift+F10)") ||
      (step_key && shift && can_go_back)) {
    editor_.check(model_.go_to(model_.tick() - 1));
  }
  ImGui::SameLine(0, 2);
  if (arrow_button("step", ImGuiDir_Right, true, "Run one tick (F10)") || (step_key && !shift)) {
    model_.step();
  }
  ImGui::PopButtonRepeat();
  ImGui::SameLine();
  slider();
}

void Panel::slider() {
  const History& history = model_.history();
  std::uint64_t tick = model_.tick();
  std::string label = "tick " + std::to_string(tick);
  if (history.size() == 0) {
    dim_text(label + "; rewinding is off");
    return;
  }
  const std::uint64_t first = history.tick(0);
  const std::uint64_t last = history.tick(history.size() - 1);
  if (tick < last) {
    std::array<char, 32> ago{};
    const double seconds = static_cast<double>(last - tick) / model_.ticks_per_second();
    std::snprintf(ago.data(), ago.size(), ", %.2f s back", seconds);
    label += ago.data();
  }
  ImGui::SetNextItemWidth(-FLT_MIN);
  constexpr auto flags = ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat;
  if (ImGui::SliderScalar("##time", ImGuiDataType_U64, &tick, &first, &last, label.c_str(),
                          flags)) {
    editor_.check(model_.go_to(tick));
  }
  if (ImGui::IsItemActive()) model_.pause(true);
  tooltip("Drag to rewind. Playing, stepping or editing goes on from there.");
}

void Panel::tabs() {
  static constexpr std::array names{"Entities", "Resources", "Spawn", "Stores", "Systems"};
  const std::optional<Tab> wanted = std::exchange(wanted_tab_, {});
  if (!ImGui::BeginTabBar("tabs")) return;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const auto tab = static_cast<Tab>(index);
    const auto flags = tab == wanted ? ImGuiTabItemFlags_SetSelected : ImGuiTabItemFlags_None;
    if (!ImGui::BeginTabItem(names[index], nullptr, flags)) continue;
    tab_ = tab;
    const std::string problem = editor_.problem;
    const float room = ImGui::GetContentRegionAvail().x;
    const float footer = ImGui::CalcTextSize(problem.c_str(), nullptr, false, room).y + 6;
    ImGui::BeginChild("body", {0, problem.empty() ? 0 : -footer});
    switch (tab) {
      case Tab::entities: entities(); break;
      case Tab::resources: resources(); break;
      case Tab::spawn: spawner(); break;
      case Tab::stores: show_stores(model_); break;
      case Tab::systems: show_systems(model_); break;
    }
    ImGui::EndChild();
    if (!problem.empty()) wrapped(problem, palette::bad);
    ImGui::EndTabItem();
  }
  ImGui::EndTabBar();
}

void Panel::entities() {
  const ImVec2 room{std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                    std::max(ImGui::GetContentRegionAvail().y, 1.0F)};
  const Entity clicked = browser_.draw(room.y * list_share_);
  const float dragged = grip("divider", {room.x, 5}, ImGuiMouseCursor_ResizeNS).y;
  list_share_ = std::clamp(list_share_ + dragged / room.y, 0.08F, 0.8F);
  const float y = ImGui::GetItemRectMin().y + 1;
  ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMin().x, y},
                                      {ImGui::GetItemRectMax().x, y},
                                      ImGui::GetColorU32(ImGuiCol_Separator));
  page_.draw();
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

void Panel::spawner() {
  const std::span<const PrefabInfo> prefabs = model_.core().schema.prefabs;
  if (prefabs.empty()) {
    dim_text("The schema has no prefabs.");
    return;
  }
  ImGui::SetNextItemWidth(-button_width("Create") - ImGui::GetStyle().ItemSpacing.x);
  const std::string chosen{prefabs[prefab_].name};
  if (ImGui::BeginCombo("##prefab", chosen.c_str(), ImGuiComboFlags_HeightLarge)) {
    close_on_escape();
    for (const Id id : by_name(prefabs)) {
      if (ImGui::Selectable(std::string{prefabs[id].name}.c_str(), id == prefab_)) prefab_ = id;
    }
    ImGui::EndCombo();
  }
  const Type& type = prefabs[prefab_].type;
  if (!parameters_ || &parameters_->type() != &type) parameters_.emplace(type);
  ImGui::SameLine();
  const bool create = ImGui::Button("Create");
  if (type.fields.empty()) dim_text("It has no parameters.");
  editor_.record(type, parameters_->value());

  if (create) {
    const Result<Entity> made = model_.spawn(prefab_, *parameters_);
    if (editor_.check(made)) model_.select(*made);
  }
  if (!model_.selected()) return;
  ImGui::Separator();
  dim_text("Selected:");
  ImGui::SameLine();
  editor_.link_to(model_.selected());
}

}  // namespace kiln::detail::inspect
