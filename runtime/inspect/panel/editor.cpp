#include <kiln/detail/inspect/panel/editor.hpp>

#include <kiln/detail/inspect/panel/listing.hpp>

#include <algorithm>
#include <utility>

namespace kiln::detail::inspect {
namespace {

constexpr std::size_t items_on_page = 32;

/// Such as a vec2, which takes one line.
bool is_pair(const Type& type) {
  return type.fields.size() == 2 && std::ranges::all_of(type.fields, [](const Field& field) {
           return field.name.size() == 1 && field.type.is_number() && !field.transient;
         });
}

/// An optional or a variant is as what it holds.
bool is_branch(const Type& type, const std::byte* value) {
  if (type.shape == Shape::optional) {
    const Items items = items_of(type, value);
    return items.count != 0 && is_branch(*type.element, items.first);
  }
  if (type.shape == Shape::variant) {
    const Held held = held_by(type, value);
    return is_branch(held.type, held.value);
  }
  if (type.is_record()) return !is_pair(type);
  return type.is_sequence() && type.shape != Shape::set;
}

/// What stands beside a branch's name.
std::string summary(const Type& type, const std::byte* value) {
  if (type.is_record()) {
    return type.size <= 256 && type.script == nullptr
               ? text_of(type, value).substr(type.name.size())
               : spell(type);
  }
  const std::string count = std::to_string(items_of(type, value).count);
  if (type.capacity == unbounded) return count + (count == "1" ? " item" : " items");
  if (type.is_resizable()) return count + " of " + std::to_string(type.capacity);
  return type.size <= 64 ? text_of(type, value) : count + " items";
}

void begin_row() {
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
}

}  // namespace

void Editor::begin_frame(ImFont* code_font) {
  code_font_ = code_font;
  followed = {};
  if (typing_ && typing_->last_frame + 1 != ImGui::GetFrameCount()) typing_.reset();
}

bool Editor::record(const Type& type, std::byte* value) {
  changed_ = reshaped_ = false;
  if (ImGui::BeginTable("fields", 2, ImGuiTableFlags_SizingStretchSame)) {
    ImGui::TableSetupColumn("name", 0, 0.36F);
    ImGui::TableSetupColumn("value", 0, 0.64F);
    fields(type, value);
    ImGui::EndTable();
  }
  // An item that was added or erased may have moved a routine, or ended it.
  if (reshaped_) routines_.clear();
  for (std::size_t index = 0; index < routines_.size(); ++index) {
    const Scope scope{index};
    const Disabled locked{model_.is_online()};
    changed_ |= list_routine(*routines_[index].first, routines_[index].second, code_font_);
  }
  routines_.clear();
  return changed_;
}

bool Editor::cell(const std::string& name, const Type& type, std::byte* value, const Type* bits) {
  changed_ = false;
  control({name, type, value, bits}, ImGui::GetContentRegionAvail().x);
  return changed_;
}

void Editor::parts(const Row& row) {
  if (!is_branch(row.type, row.value)) return;  // its control has just changed what it holds
  if (row.type.shape == Shape::optional) {
    parts({row.name, *row.type.element, items_of(row.type, row.value).first, row.bits});
  } else if (row.type.shape == Shape::variant) {
    const Held held = held_by(row.type, row.value);
    parts({row.name, held.type, held.value, row.bits});
  } else {
    row.type.is_record() ? fields(row.type, row.value) : items(row);
  }
  if (row.type.script != nullptr) routines_.emplace_back(&row.type, row.value);
}

void Editor::fields(const Type& type, std::byte* value) {
  // A routine's last field is its progress, and only some values of that mean anything.
  const std::size_t count = type.fields.size() - (type.script != nullptr ? 1 : 0);
  for (std::size_t index = 0; index < count; ++index) {
    const Field& field = type.fields[index];
    const Scope scope{index};
    row({std::string{field.name}, field.type, value + field.offset,
         bits_of(model_.core().schema, type, field), field.transient});
  }
}

void Editor::items(const Row& sequence) {
  page(sequence, 0, items_of(sequence.type, sequence.value).count);
  if (!can_append(sequence.type, sequence.value)) return;
  begin_row();
  ImGui::TableNextColumn();
  const Disabled locked{model_.is_online()};
  if (sequence.type.is_keyed()) {
    new_key(sequence);
    return;
  }
  if (!ImGui::SmallButton("Add item")) return;
  append_item(sequence.type, sequence.value);
  changed_ = reshaped_ = true;
}

/// A long run is folded into pages, and pages of pages.
void Editor::page(const Row& sequence, std::size_t first, std::size_t count) {
  const Type& type = sequence.type;
  std::byte* const value = sequence.value;
  std::size_t stride = 1;
  while (stride * items_on_page < count) stride *= items_on_page;
  const std::size_t end = first + count;
  for (std::size_t index = first; index < std::min(end, items_of(type, value).count);
       index += stride) {
    const Scope scope{index};
    if (stride > 1) {
      const std::size_t held = std::min(stride, end - index);
      begin_row();
      if (!ImGui::TreeNode("page", "%zu to %zu", index, index + held - 1)) continue;
      page(sequence, index, held);
      ImGui::TreePop();
      continue;
    }
    bool erase = false;
    bool* const eraser = can_erase(type, value, index) ? &erase : nullptr;
    std::byte* const item = items_of(type, value)[index];
    if (type.shape == Shape::map) {
      row({text_of(*type.key, item), mapped_type(type), mapped_value(type, item), sequence.bits,
           false, eraser});
    } else {
      row({type.key != nullptr ? std::string{type.key->enumerators[index]} : std::to_string(index),
           *type.element, item, sequence.bits, false, eraser});
    }
    if (erase) erase_item(type, value, index);
    changed_ |= erase;
    reshaped_ |= erase;
  }
}

void Editor::row(const Row& row) {
  begin_row();
  bool open = false;
  if (is_branch(row.type, row.value)) {
    ImGui::PushStyleColor(ImGuiCol_Text, row.transient ? dim() : ImGui::GetColorU32(ImGuiCol_Text));
    const auto flags = row.type.script != nullptr ? ImGuiTreeNodeFlags_DefaultOpen : 0;
    open = ImGui::TreeNodeEx("branch", flags | ImGuiTreeNodeFlags_SpanAvailWidth, "%s",
                             row.name.c_str());
    ImGui::PopStyleColor();
    tooltip(row.name + ": " + spell(row.type) + (row.transient ? ", transient" : ""));
  } else {
    label(row);
  }
  ImGui::TableNextColumn();
  const float for_cross = row.erase != nullptr ? ImGui::GetFrameHeightWithSpacing() : 0;
  control(row, ImGui::GetContentRegionAvail().x - for_cross);
  if (row.erase != nullptr && !model_.is_online()) *row.erase = cross_button("Erase this item");
  if (!open) return;

  parts(row);
  ImGui::TreePop();
}

/// Dragging a number's name changes it.
void Editor::label(const Row& row) {
  const ImVec2 corner = ImGui::GetCursorPos();
  row.transient ? dim_text(row.name) : text(row.name);
  std::string hint = row.name + ": " + spell(row.type) + (row.transient ? ", transient" : "");
  if (row.type.is_number() && row.bits == nullptr && !model_.is_online()) {
    const float width = ImGui::GetItemRectSize().x;
    ImGui::SameLine();
    ImGui::SetCursorPos(corner);
    ImGui::InvisibleButton("drag", {std::max(width, 8.0F), ImGui::GetFrameHeight()});
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
      ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    if (ImGui::IsItemActivated()) dragged_ = 0;
    if (ImGui::IsItemActive()) {
      dragged_ += ImGui::GetIO().MouseDelta.x / (row.type.shape == Shape::floating ? 1.0F : 4.0F);
      const int steps = static_cast<int>(dragged_);
      dragged_ -= static_cast<float>(steps);
      if (steps != 0) nudge(row.type, row.value, steps);
      changed_ |= steps != 0;
    }
    hint += "\nDrag the name to change it.";
  }
  tooltip(hint);
}

void Editor::control(const Row& row, float width) {
  const Type& type = row.type;
  const Disabled locked{model_.is_online() && type.shape != Shape::entity};  // Links still work.
  if (type.is_number() || type.shape == Shape::string) {
    ImGui::SetNextItemWidth(width);
    row.bits != nullptr ? mask(row) : text_field(row);
  } else if (type.shape == Shape::boolean) {
    changed_ |= ImGui::Checkbox("##value", reinterpret_cast<bool*>(row.value));
  } else if (type.shape == Shape::enumeration) {
    ImGui::SetNextItemWidth(width);
    enumeration(type, row.value);
  } else if (type.shape == Shape::entity) {
    changed_ |= reference(*reinterpret_cast<Entity*>(row.value));
  } else if (type.shape == Shape::optional) {
    presence(row, width);
  } else if (type.shape == Shape::variant) {
    alternative(row, width);
  } else if (type.shape == Shape::set || type.shape == Shape::row) {
    ImGui::SetNextItemWidth(width);
    type.shape == Shape::set ? members(type, row.value) : table_row(type, row.value);
  } else if (is_pair(type)) {
    pair(row, width);
  } else {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushClipRect(corner, {corner.x + width, corner.y + ImGui::GetFrameHeight()}, true);
    ImGui::AlignTextToFramePadding();
    std::string words = type.shape == Shape::opaque ? spell(type) : summary(type, row.value);
    std::ranges::replace(words, '\n', ' ');
    dim_text(words);
    ImGui::PopClipRect();
  }
}

void Editor::pair(const Row& row, float width) {
  const float start = ImGui::GetCursorPosX();
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  for (std::size_t index = 0; index < 2; ++index) {
    const Field& field = row.type.fields[index];
    const Row half{std::string{field.name}, field.type, row.value + field.offset};
    const Scope scope{index};
    if (index == 1) ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    label(half);
    ImGui::SameLine(0, 4);
    ImGui::SetNextItemWidth(start + (index == 0 ? (width - gap) / 2 : width) -
                            ImGui::GetCursorPosX());
    text_field(half);
  }
}

void Editor::text_field(const Row& row) {
  // There is room for too much, which is then refused rather than cut short.
  std::string buffer = text_of(row.type, row.value);
  buffer.resize(row.type.capacity == unbounded ? buffer.size() + (1U << 16U)
                                               : row.type.capacity + 256);
  std::optional<std::string> typed;
  const auto keep = [](ImGuiInputTextCallbackData* data) {
    *static_cast<std::optional<std::string>*>(data->UserData) = data->Buf;
    return 0;
  };
  ImGui::InputText("##value", buffer.data(), buffer.size(),
                   ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CallbackEdit, keep,
                   &typed);
  const ImGuiID id = ImGui::GetID("##value");
  if (typed) typing_ = Typing{id, *typed, 0};
  if (!typing_ || typing_->field != id) return;
  typing_->last_frame = ImGui::GetFrameCount();
  if (ImGui::IsItemActive()) return;

  const std::string entered = std::exchange(typing_, {})->text;
  if (is_escape_pressed()) return;
  changed_ |= check(parse_into(row.type, row.value, entered).or_else([&](const Error& error) {
    return Result<void>{Error{row.name, ": ", error.message()}};
  }));
}

/// A box to tick for each bit that has a name or is set, and the number for any other.
void Editor::mask(const Row& row) {
  const std::uint64_t before = load_unsigned(row.type, row.value);
  const std::string names = mask_text(*row.bits, before);
  if (!ImGui::BeginCombo("##mask", names.c_str(), ImGuiComboFlags_HeightLarge)) return;
  close_on_escape();
  for (std::size_t bit = 0; bit < row.type.size * 8; ++bit) {
    const std::uint64_t one = std::uint64_t{1} << bit;
    bool is_set = (before & one) != 0;
    if (!is_set && bit >= row.bits->enumerators.size()) continue;
    if (!ImGui::Checkbox(bit_name(*row.bits, bit).c_str(), &is_set)) continue;
    store_unsigned(row.type, row.value, before ^ one);
    changed_ = true;
  }
  ImGui::SetNextItemWidth(ImGui::GetFontSize() * 7);
  text_field(row);
  ImGui::EndCombo();
}

void Editor::enumeration(const Type& type, std::byte* value) {
  if (!ImGui::BeginCombo("##value", text_of(type, value).c_str())) return;
  close_on_escape();
  const std::size_t held = load_enumerator(type, value);
  for (std::size_t number = 0; number < type.enumerators.size(); ++number) {
    const std::string name{type.enumerators[number]};
    if (!ImGui::Selectable(name.c_str(), number == held)) continue;
    store_enumerator(type, value, number);
    changed_ = true;
  }
  ImGui::EndCombo();
}

void Editor::link_to(Entity entity) {
  const std::string name = describe(model_.core(), entity);
  if (!model_.core().entities.is_alive(entity)) {
    dim_text(name);
  } else if (link_text(name)) {
    followed = entity;
  }
}

bool Editor::reference(Entity& entity) {
  Core& core = model_.core();
  if (const Disabled locked{model_.is_online()}; ImGui::Button("...")) ImGui::OpenPopup("choose");
  tooltip("Choose an entity");
  ImGui::SameLine();
  link_to(entity);
  if (!ImGui::BeginPopup("choose")) return false;

  close_on_escape();
  if (ImGui::IsWindowAppearing()) {
    choices_ = {};
    ImGui::SetKeyboardFocusHere();
  }
  const float width = ImGui::GetFontSize() * 18;
  ImGui::SetNextItemWidth(width);
  search_box("Search", choices_.words);
  std::optional<Entity> chosen;
  if (ImGui::Selectable("none")) chosen = Entity{};
  ImGui::BeginChild("choices", {width, width * 0.8F});
  const std::vector<Slot> found = find_entities(core, choices_);
  visible_rows(found.size(), [&](std::size_t index) {
    const Entity choice = core.entities.handle(found[index]);
    if (ImGui::Selectable(describe(core, choice).c_str(), choice == entity)) chosen = choice;
  });
  ImGui::EndChild();
  if (chosen) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  entity = chosen.value_or(entity);
  return chosen.has_value();
}

}  // namespace kiln::detail::inspect
