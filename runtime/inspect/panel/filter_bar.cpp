#include <kiln/detail/inspect/panel/filter_bar.hpp>

#include <kiln/detail/inspect/panel/widgets.hpp>

namespace kiln::detail::inspect {
namespace {

/// One line of a filter's menu.
void option(const std::string& name, std::size_t count, Id id, Id& chosen) {
  const Scope scope{id};
  ImGui::PushStyleColor(ImGuiCol_Text, count == 0 ? dim() : ImGui::GetColorU32(ImGuiCol_Text));
  if (ImGui::MenuItem(name.c_str(), std::to_string(count).c_str(), chosen == id)) chosen = id;
  ImGui::PopStyleColor();
}

void choose_kind(Core& core, Id& chosen) {
  const auto name = [&](Id kind) {
    return kind == none ? "Any prefab" : name_of(core.schema, {.kind = kind, .first = {}});
  };
  if (!ImGui::BeginCombo("##kind", name(chosen).c_str(), ImGuiComboFlags_HeightLarge)) return;
  close_on_escape();
  option(name(none), core.entities.size(), none, chosen);
  const std::vector<std::uint32_t> counts = count_kinds(core);
  for (const Id kind : by_name(core.schema.kinds)) option(name(kind), counts[kind], kind, chosen);
  ImGui::EndCombo();
}

void choose_component(const Core& core, Id& chosen) {
  const auto name = [&](Id id) {
    return std::string{id == none ? "Any component" : core.schema.components[id].name};
  };
  if (!ImGui::BeginCombo("##component", name(chosen).c_str(), ImGuiComboFlags_HeightLarge)) return;
  close_on_escape();
  option(name(none), core.entities.size(), none, chosen);
  for (const Id id : by_name(core.schema.components)) {
    option(name(id), core.components[id].count(core.entities.alive()), id, chosen);
  }
  ImGui::EndCombo();
}

}  // namespace

void filter_bar(Core& core, Filter& filter) {
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::SetNextItemWidth(width * 0.31F);
  search_box("Search", filter.words);
  tooltip("Parts of prefabs' and components' names, -WORD to leave out, or #SLOT");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(width * 0.31F);
  choose_kind(core, filter.kind);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  choose_component(core, filter.component);
}

}  // namespace kiln::detail::inspect
