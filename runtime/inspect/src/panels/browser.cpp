#include "panels/browser.hpp"

#include <kiln/detail/entities/hiding.hpp>

#include "panels/widgets.hpp"

namespace kiln::detail::inspect {
namespace {

/// One line of a filter's menu.
void option(const std::string& name, std::size_t count, Id id, Id& chosen) {
  const Scope scope{id};
  ImGui::PushStyleColor(ImGuiCol_Text, count == 0 ? dim() : ImGui::GetColorU32(ImGuiCol_Text));
  if (ImGui::MenuItem(name.c_str(), std::to_string(count).c_str(), chosen == id)) chosen = id;
  ImGui::PopStyleColor();
}

std::string component_names(const Core& core, Slot slot) {
  std::string names;
  for (const Id id : components_of(core, slot)) {
    const std::string_view name = core.schema.components[id].name;
    names.append(name.substr(name.rfind(':') + 1)).append("  ");
  }
  return names;
}

}  // namespace

void Browser::choose_kind(Core& core) {
  const auto name = [&](Id kind) {
    return kind == none ? "Any prefab" : name_of(core.schema, {.kind = kind, .first = {}});
  };
  if (!ImGui::BeginCombo("##kind", name(filter_.kind).c_str(), ImGuiComboFlags_HeightLarge)) return;
  close_on_escape();
  option(name(none), core.entities.size(), none, filter_.kind);
  const std::vector<std::uint32_t> counts = count_kinds(core);
  for (const Id kind : by_name(core.schema.kinds))
    option(name(kind), counts[kind], kind, filter_.kind);
  ImGui::EndCombo();
}

void Browser::choose_component(const Core& core) {
  const auto name = [&](Id id) {
    return std::string{id == none ? "Any component" : core.schema.components[id].name};
  };
  Id& chosen = filter_.component;
  if (!ImGui::BeginCombo("##component", name(chosen).c_str(), ImGuiComboFlags_HeightLarge)) return;
  close_on_escape();
  option(name(none), core.entities.size(), none, chosen);
  for (const Id id : by_name(core.schema.components)) {
    option(name(id), core.components[id].count(core.entities.alive()), id, chosen);
  }
  ImGui::EndCombo();
}

Entity Browser::draw(float height) {
  Core& core = model_.core();
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::SetNextItemWidth(width * 0.31F);
  search_box("Search", filter_.words);
  tooltip("Parts of prefabs' and components' names, -WORD to leave out, or #SLOT");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(width * 0.31F);
  choose_kind(core);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  choose_component(core);

  const std::vector<Slot> found = find_entities(core, filter_);
  constexpr auto flags = ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg;
  if (!ImGui::BeginTable("entities", 3, flags, {0, height})) return {};
  const std::string count = std::to_string(found.size()) + " found###count";
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableSetupColumn(count.c_str(), ImGuiTableColumnFlags_WidthFixed,
                          ImGui::GetFontSize() * 5);
  ImGui::TableSetupColumn("Prefab", ImGuiTableColumnFlags_WidthStretch, 0.42F);
  ImGui::TableSetupColumn("Components", ImGuiTableColumnFlags_WidthStretch, 0.58F);
  ImGui::TableHeadersRow();
  const Entity selected = model_.selected();
  Entity clicked;
  visible_rows(found.size(), [&](std::size_t index) {
    const Slot slot = found[index];
    const Entity entity = core.entities.handle(slot);
    ImGui::TableNextColumn();
    ImGui::Selectable(handle_text(entity).c_str(), entity == selected,
                      ImGuiSelectableFlags_SpanAllColumns);
    // On the press, since in a running game the row may be another's by the release.
    if (ImGui::IsItemClicked()) clicked = entity;
    ImGui::TableNextColumn();
    const std::string name = name_of(core.schema, origin_of(core, slot));
    is_hidden(core, slot) ? dim_text(name + " (hidden)") : text(name);
    ImGui::TableNextColumn();
    dim_text(component_names(core, slot));
  });
  ImGui::EndTable();
  return clicked;
}

}  // namespace kiln::detail::inspect
