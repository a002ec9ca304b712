// The editor's controls that choose what a value holds.
#include <kiln/detail/inspect/panel/editor.hpp>

#include <kiln/detail/values/table.hpp>

#include <algorithm>

namespace kiln::detail::inspect {
namespace {

/// Moves beside the last item, and gives the width that is left.
float beside(float width) {
  const float taken = ImGui::GetItemRectSize().x + ImGui::GetStyle().ItemSpacing.x;
  ImGui::SameLine();
  return std::max(width - taken, 1.0F);
}

}  // namespace

void Editor::presence(const Row& row, float width) {
  const Type& type = row.type;
  bool is_held = items_of(type, row.value).count != 0;
  if (ImGui::Checkbox("##held", &is_held) && can_reset(type)) {
    is_held ? append_item(type, row.value) : reset(type, row.value);
    changed_ = true;
  }
  const float left = beside(width);
  const Items items = items_of(type, row.value);
  const Scope scope{items.count};
  items.count == 0 ? dim_text("null")
                   : control({row.name, *type.element, items.first, row.bits}, left);
}

void Editor::alternative(const Row& row, float width) {
  const Type& type = row.type;
  const std::size_t before = held_by(type, row.value).index;
  ImGui::SetNextItemWidth(width * 0.4F);
  if (ImGui::BeginCombo("##alternative", std::string{type.alternatives[before].name}.c_str())) {
    close_on_escape();
    for (std::size_t index = 0; index < type.alternatives.size(); ++index) {
      const Field& each = type.alternatives[index];
      const bool picked = ImGui::Selectable(std::string{each.name}.c_str(), index == before);
      if (!picked || index == before || !can_reset(each.type)) continue;
      choose(type, row.value, index);
      changed_ = true;
    }
    ImGui::EndCombo();
  }
  const float left = beside(width);
  const Held held = held_by(type, row.value);
  const Scope scope{held.index};
  control({row.name, held.type, held.value, row.bits}, left);
}

void Editor::members(const Type& set, std::byte* value) {
  const std::string braced = text_of(set, value);
  const std::string names = braced.size() > 2 ? braced.substr(1, braced.size() - 2) : "none";
  if (!ImGui::BeginCombo("##members", names.c_str(), ImGuiComboFlags_HeightLarge)) return;
  close_on_escape();
  visible_rows(set.capacity, [&](std::size_t index) {
    bool is_member = has_enumerator(set, value, index);
    if (!ImGui::Checkbox(std::string{set.key->enumerators[index]}.c_str(), &is_member)) return;
    toggle_member(set, value, index);
    changed_ = true;
  });
  ImGui::EndCombo();
}

void Editor::new_key(const Row& map) {
  if (ImGui::SmallButton("Add key")) ImGui::OpenPopup("key");
  if (!ImGui::BeginPopup("key")) return;
  close_on_escape();
  const Type& key = *map.type.key;
  std::optional<std::string> chosen;
  if (key.shape == Shape::enumeration) {
    for (std::size_t index = 0; index < key.enumerators.size(); ++index) {
      if (has_enumerator(map.type, map.value, index)) continue;
      const std::string name{key.enumerators[index]};
      if (ImGui::Selectable(name.c_str())) chosen = name;
    }
  } else {
    if (ImGui::IsWindowAppearing()) {
      typed_key_.assign(1024, '\0');
      ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(ImGui::GetFontSize() * 14);
    if (ImGui::InputTextWithHint("##key", "The key, then Enter", typed_key_.data(),
                                 typed_key_.size(), ImGuiInputTextFlags_EnterReturnsTrue)) {
      chosen = typed_key_.substr(0, typed_key_.find('\0'));
    }
  }
  if (chosen) {
    ImGui::CloseCurrentPopup();
    reshaped_ = true;
    changed_ |= check(add_key(map.type, map.value, *chosen).or_else([&](const Error& error) {
      return Result<void>{Error{map.name, ": ", error.message()}};
    }));
  }
  ImGui::EndPopup();
}

void Editor::table_row(const Type& type, std::byte* value) {
  if (!ImGui::BeginCombo("##row", text_of(type, value).c_str(), ImGuiComboFlags_HeightLarge))
    return;
  close_on_escape();
  const Table& table = type.table();
  visible_rows(table.size() + 1, [&](std::size_t place) {
    const std::uint64_t id = place == 0 ? 0 : table.id_at(place - 1);
    const Scope scope{place};
    const std::string key{place == 0 ? "null" : table.key_at(place - 1)};
    if (!ImGui::Selectable(key.c_str(), id == load<std::uint64_t>(value))) return;
    store(value, id);
    changed_ = true;
  });
  ImGui::EndCombo();
}

}  // namespace kiln::detail::inspect
