#include <kiln/detail/inspect/panel/browser.hpp>

#include <kiln/detail/entities/hiding.hpp>
#include <kiln/detail/inspect/panel/filter_bar.hpp>
#include <kiln/detail/inspect/panel/widgets.hpp>

#include <algorithm>
#include <utility>

namespace kiln::detail::inspect {
namespace {

constexpr std::uint32_t deepest_indent = 8;

std::string component_names(const Core& core, Slot slot) {
  std::string names;
  for (const Id id : components_of(core, slot)) {
    names.append(without_module(core.schema.components[id].name)).append("  ");
  }
  return names;
}

/// A triangle that points right or down, in the square of the last item.
void draw_fold(bool is_open) {
  const float side = ImGui::GetItemRectSize().y;
  const ImVec2 corner{ImGui::GetItemRectMax().x - side, ImGui::GetItemRectMin().y};
  const auto at = [&](float along, float across) {
    if (is_open) std::swap(along, across);
    return ImVec2{corner.x + along * side, corner.y + across * side};
  };
  // ImGui smooths the edges of a shape only if its corners run clockwise.
  const float turn = is_open ? -0.3F : 0.3F;
  ImGui::GetWindowDrawList()->AddTriangleFilled(at(0.3F, 0.5F - turn), at(0.8F, 0.5F),
                                                at(0.3F, 0.5F + turn),
                                                ImGui::GetColorU32(ImGuiCol_Text));
}

/// Inside a table with a line of headings. It scrolls only if the row is out of view.
void scroll_to_row(std::ptrdiff_t index) {
  const float row = ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().CellPadding.y;
  const float top = static_cast<float>(index) * row;
  const float in_view = ImGui::GetWindowHeight() - 2 * row;
  if (top < ImGui::GetScrollY() || top > ImGui::GetScrollY() + in_view) {
    ImGui::SetScrollY(std::max(0.0F, top - in_view / 2));
  }
}

}  // namespace

bool Browser::is_open(Slot slot) const {
  return std::ranges::find(open_, origin_of(model_.core(), slot).first) != open_.end();
}

void Browser::set_open(Slot slot, bool open) {
  const Entity first = origin_of(model_.core(), slot).first;
  std::erase(open_, first);
  if (open) open_.push_back(first);
}

/// Opens the ancestors of an entity that has just been selected, and gives its slot.
Slot Browser::reveal_new_selection() {
  const Entity selected = model_.selected();
  const Entity first = selected ? model_.trail().origin()->first : Entity{};
  if (std::exchange(revealed_, first) == first || !selected) return none;
  const ListStore& children = model_.core().lists[children_list];
  const Slot slot = Handle::slot(selected);
  for (Slot above = children.owner(slot); above != none; above = children.owner(above)) {
    set_open(above, true);
  }
  return slot;
}

std::vector<TreeRow> Browser::rows() const {
  if (is_tree()) return entity_tree(model_.core(), [&](Slot slot) { return is_open(slot); });
  std::vector<TreeRow> found;
  for (const Slot slot : find_entities(model_.core(), filter_)) found.push_back({slot, 0});
  return found;
}

Entity Browser::draw() {
  Core& core = model_.core();
  filter_bar(core, filter_);
  constexpr auto flags = ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg;
  if (!ImGui::BeginTable("entities", 3, flags)) return {};
  const Slot revealed = reveal_new_selection();
  const std::vector<TreeRow> shown = rows();
  const std::string count =
      std::to_string(is_tree() ? core.entities.size() : shown.size()) + " found###count";
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableSetupColumn(count.c_str(), ImGuiTableColumnFlags_WidthFixed,
                          ImGui::CalcTextSize("0000 found").x);
  ImGui::TableSetupColumn("Prefab", ImGuiTableColumnFlags_WidthStretch, 0.52F);
  ImGui::TableSetupColumn("Components", ImGuiTableColumnFlags_WidthStretch, 0.48F);
  ImGui::TableHeadersRow();
  if (const auto row = std::ranges::find(shown, revealed, &TreeRow::slot); row != shown.end()) {
    scroll_to_row(row - shown.begin());
  }
  const Entity selected = model_.selected();
  Entity clicked;
  visible_rows(shown.size(), [&](std::size_t index) {
    const Entity entity = core.entities.handle(shown[index].slot);
    if (draw_row(shown[index], entity == selected)) clicked = entity;
  });
  ImGui::EndTable();
  return clicked;
}

bool Browser::draw_row(const TreeRow& row, bool is_selected) {
  Core& core = model_.core();
  ImGui::TableNextColumn();
  ImGui::Selectable(handle_text(core.entities.handle(row.slot)).c_str(), is_selected,
                    ImGuiSelectableFlags_SpanAllColumns);
  // On the press, since in a running game the row may be another's by the release.
  bool clicked = ImGui::IsItemClicked();

  ImGui::TableNextColumn();
  if (is_tree()) {
    const float side = ImGui::GetTextLineHeight();
    ImGui::Dummy({side * static_cast<float>(std::min(row.depth, deepest_indent) + 1), side});
    if (core.lists[children_list].first(row.slot) != none) {
      draw_fold(is_open(row.slot));
      const float x = ImGui::GetMousePos().x;
      if (clicked && x >= ImGui::GetItemRectMin().x - 4 && x <= ImGui::GetItemRectMax().x) {
        set_open(row.slot, !is_open(row.slot));
        clicked = false;
      }
    }
    ImGui::SameLine(0, 2);
  }
  const std::string name = name_of(core.schema, origin_of(core, row.slot));
  is_hidden(core, row.slot) ? dim_text(name + " (hidden)") : text(name);
  ImGui::TableNextColumn();
  dim_text(component_names(core, row.slot));
  return clicked;
}

}  // namespace kiln::detail::inspect
