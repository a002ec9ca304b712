#include <kiln/detail/inspect/panel/data_page.hpp>

#include <kiln/detail/inspect/census.hpp>
#include <kiln/detail/inspect/fields.hpp>
#include <kiln/detail/values/table.hpp>

#include <kiln/detail/inspect/panel/widgets.hpp>

#include <algorithm>
#include <cmath>

namespace kiln::detail::inspect {
namespace {

constexpr std::size_t most_headings = 63;  // ImGui 1.86 takes 64 columns, and the first is the key.

std::string cell_text(const Type& type, const Type* bits, const std::byte* value) {
  const bool is_mask = bits != nullptr && type.is_integer();
  return is_mask ? mask_text(*bits, load_unsigned(type, value)) : text_of(type, value);
}

}  // namespace

/// `whole` describes a record, and its name is the start of its fields' names.
void DataPage::add_headings(const SchemaInfo& schema, const Heading& whole,
                            std::vector<Heading>& headings) {
  for (const Field& field : whole.type->fields) {
    Heading heading{whole.name + std::string{field.name}, whole.offset + field.offset, &field.type,
                    bits_of(schema, *whole.type, field)};
    if (field.type.shape == Shape::record) {
      heading.name += '.';
      add_headings(schema, heading, headings);
    } else if (field.type.shape != Shape::opaque) {
      headings.push_back(std::move(heading));
    }
  }
}

void DataPage::choose_table(const SchemaInfo& schema) {
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x * 0.45F);
  if (ImGui::BeginCombo("##table", std::string{schema.tables[chosen_].name}.c_str())) {
    close_on_escape();
    for (std::size_t index = 0; index < schema.tables.size(); ++index) {
      const std::string name{schema.tables[index].name};
      if (ImGui::Selectable(name.c_str(), index == chosen_)) chosen_ = index;
    }
    ImGui::EndCombo();
  }
  tooltip("To change a row, edit the table's file.");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
  search_box("Search keys", words_);
}

/// Call it inside ImGui's table, whose headings give the order. Without one, it is the file's.
void DataPage::find_rows(const Table& table, const std::vector<Heading>& headings) {
  const ImGuiTableSortSpecs* order = ImGui::TableGetSortSpecs();
  const bool is_sorted = order != nullptr && order->SpecsCount > 0;
  const std::size_t column = is_sorted ? static_cast<std::size_t>(order->Specs->ColumnIndex) : none;
  const bool descends = is_sorted && order->Specs->SortDirection == ImGuiSortDirection_Descending;
  const decltype(rows_are_for_) wanted{&table.edition(), words_, column, descends};
  if (std::exchange(rows_are_for_, wanted) == wanted) return;

  std::vector<std::tuple<double, std::string, std::uint32_t>> found;
  for (std::uint32_t row = 0; row < table.size(); ++row) {
    if (!mentions(table.key_at(row), words_)) continue;
    auto& [number, words, position] = found.emplace_back(0, "", row);
    if (column == 0) words = table.key_at(row);
    if (column == 0 || !is_sorted) continue;
    const Heading& heading = headings[column - 1];
    const std::byte* value = table.value_at(row) + heading.offset;
    if (heading.type->is_number()) {
      number = std::fmin(number_of(*heading.type, value), HUGE_VAL);  // which puts NaN last
    } else {
      words = text_of(*heading.type, value);
    }
  }
  std::ranges::sort(found);
  rows_.clear();
  for (const auto& each : found) rows_.push_back(std::get<2>(each));
  if (descends) std::ranges::reverse(rows_);
}

void DataPage::draw(const SchemaInfo& schema) {
  choose_table(schema);
  const Table& table = schema.tables[chosen_].get();
  std::vector<Heading> headings;
  add_headings(schema, {"", 0, &table.type(), nullptr}, headings);
  if (headings.size() > most_headings) {
    dim_text("These are the first " + std::to_string(most_headings) + " of " +
             std::to_string(headings.size()) + " fields.");
    headings.resize(most_headings);
  }

  constexpr auto flags = ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg |
                         ImGuiTableFlags_BordersInnerV | ImGuiTableFlags_SizingFixedFit |
                         ImGuiTableFlags_Sortable | ImGuiTableFlags_SortTristate |
                         ImGuiTableFlags_NoSavedSettings;
  const Scope scope{chosen_};
  if (!ImGui::BeginTable("rows", static_cast<int>(headings.size() + 1), flags)) return;
  ImGui::TableSetupScrollFreeze(1, 1);
  const std::string count = std::to_string(table.size()) + (table.size() == 1 ? " row" : " rows");
  ImGui::TableSetupColumn((count + "###key").c_str());
  for (const Heading& heading : headings) ImGui::TableSetupColumn(heading.name.c_str());
  ImGui::TableHeadersRow();
  find_rows(table, headings);
  visible_rows(rows_.size(), [&](std::size_t index) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    text(table.key_at(rows_[index]), accent());
    for (const Heading& heading : headings) {
      if (!ImGui::TableNextColumn()) continue;
      const std::byte* value = table.value_at(rows_[index]) + heading.offset;
      std::string words = cell_text(*heading.type, heading.bits, value);
      std::ranges::replace(words, '\n', ' ');  // Rows must be of one height.
      heading.type->is_number() && heading.bits == nullptr ? right_aligned(words) : text(words);
    }
  });
  ImGui::EndTable();
}

}  // namespace kiln::detail::inspect
