#include <kiln/detail/inspect/panel/table_page.hpp>

#include <kiln/detail/inspect/panel/filter_bar.hpp>

#include <algorithm>

namespace kiln::detail::inspect {
namespace {

constexpr std::size_t most_columns = 63;  // ImGui 1.86 takes 64, and the first is the entity's.

/// The component with fields that the most entities hold, or `none`.
Id commonest_component(const Core& core) {
  Id best = none;
  std::uint32_t most = 0;
  for (Id id = 0; id < core.components.size(); ++id) {
    const std::uint32_t holders = core.components[id].count(core.entities.alive());
    if (holders <= most || !core.components[id].has_values()) continue;
    best = id;
    most = holders;
  }
  return best;
}

float width_of(const Column& column) {
  const bool is_wordy = column.bits != nullptr || !column.type->is_number();
  const float letters = column.type->shape == Shape::boolean ? 2 : is_wordy ? 9 : 5.5F;
  const float for_arrow = ImGui::GetFontSize();
  return std::max(letters * ImGui::GetFontSize(),
                  ImGui::CalcTextSize(column.name.c_str()).x + for_arrow);
}

bool begin_columns(const std::vector<Column>& columns, std::size_t rows) {
  // Other columns make another table, with its own widths and order.
  std::string id;
  for (const Column& column : columns) id += column.name + std::to_string(column.component);
  constexpr auto flags = ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg |
                         ImGuiTableFlags_Resizable | ImGuiTableFlags_Sortable |
                         ImGuiTableFlags_NoSavedSettings;
  if (!ImGui::BeginTable(id.c_str(), static_cast<int>(columns.size() + 1), flags)) return false;
  ImGui::TableSetupScrollFreeze(1, 1);
  ImGui::TableSetupColumn((std::to_string(rows) + " found###count").c_str(),
                          ImGuiTableColumnFlags_WidthFixed, ImGui::GetFontSize() * 8.5F);
  for (const Column& column : columns) {
    ImGui::TableSetupColumn(column.name.c_str(), ImGuiTableColumnFlags_WidthFixed,
                            width_of(column));
  }
  ImGui::TableHeadersRow();
  return true;
}

void sort_as_headings_say(const Core& core, const std::vector<Column>& columns,
                          std::vector<Slot>& rows) {
  const ImGuiTableSortSpecs* order = ImGui::TableGetSortSpecs();
  if (order == nullptr || order->SpecsCount == 0) return;
  const bool descending = order->Specs->SortDirection == ImGuiSortDirection_Descending;
  if (const auto column = static_cast<std::size_t>(order->Specs->ColumnIndex); column != 0) {
    sort_rows(core, columns[column - 1], descending, rows);
  } else if (descending) {
    std::ranges::reverse(rows);
  }
}

}  // namespace

void TablePage::draw() {
  Core& core = model_.core();
  if (!filter_) filter_ = Filter{.component = commonest_component(core)};
  filter_bar(core, *filter_);
  std::vector<Column> columns = columns_of(core.schema, *filter_);
  if (columns.empty()) {
    wrapped("Choose a prefab or a component that has fields, or type components' names.", dim());
    return;
  }
  if (columns.size() > most_columns) {
    wrapped("These are the first " + std::to_string(most_columns) + " of " +
                std::to_string(columns.size()) + " fields.",
            dim());
    columns.resize(most_columns);
  }

  std::vector<Slot> rows = find_entities(core, *filter_);
  if (!begin_columns(columns, rows.size())) return;
  sort_as_headings_say(core, columns, rows);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, ImGui::GetColorU32(ImGuiCol_FrameBg, 0.45F));
  visible_rows(rows.size(), [&](std::size_t index) { draw_row(rows[index], columns); });
  ImGui::PopStyleColor();
  ImGui::EndTable();
}

void TablePage::draw_row(Slot slot, const std::vector<Column>& columns) {
  Core& core = model_.core();
  const Entity entity = core.entities.handle(slot);
  const Scope row_scope{handle_text(entity).c_str()};  // What is typed stays with its entity.
  ImGui::TableNextRow(0, ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().CellPadding.y);
  if (entity == model_.selected()) {
    ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, ImGui::GetColorU32(ImGuiCol_Header));
  }
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  ImGui::Selectable(describe(core, entity).c_str());
  if (ImGui::IsItemClicked()) {
    model_.select(entity);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) editor_.followed = entity;
  }
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const Column& column = columns[index];
    if (!ImGui::TableNextColumn() || column.cell(core, slot) == nullptr) continue;
    const Scope scope{index};
    const auto edit = [&](std::byte* value) {
      return editor_.cell(column.name, *column.type, value + column.offset, column.bits);
    };
    if (const Result<void> done = model_.edit(entity, column.component, edit); !done) {
      editor_.check(done);
    }
  }
}

}  // namespace kiln::detail::inspect
