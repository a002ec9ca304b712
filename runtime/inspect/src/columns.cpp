#include <kiln/detail/inspect/columns.hpp>

#include <kiln/detail/inspect/fields.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <tuple>
#include <utility>

namespace kiln::detail::inspect {
namespace {

std::vector<Id> components_shown(const SchemaInfo& schema, const Filter& filter) {
  std::vector<Id> shown;
  const auto show = [&](Id id) {
    const bool is_new = std::ranges::find(shown, id) == shown.end();
    if (is_new && !schema.components[id].type.fields.empty()) shown.push_back(id);
  };
  if (filter.component != none) {
    show(filter.component);
  } else if (filter.kind != none) {
    std::ranges::for_each(schema.kinds[filter.kind].components, show);
  }
  std::istringstream words{filter.words};
  for (std::string word; words >> word;) {
    for (Id id = 0; id < schema.components.size(); ++id) {
      const std::string_view name = schema.components[id].name;
      if (mentions(name, word) && mentions(word, without_module(name))) show(id);
    }
  }
  return shown;
}

/// `whole` describes a record, and its name is the start of its fields' names.
void add_fields(const SchemaInfo& schema, const Column& whole, std::vector<Column>& columns) {
  for (const Field& field : whole.type->fields) {
    Column column{whole.name + std::string{field.name}, whole.component,
                  whole.offset + field.offset, &field.type, bits_of(schema, *whole.type, field)};
    if (field.type.shape == Shape::record) {
      column.name += '.';
      add_fields(schema, column, columns);
    } else if (field.type.shape != Shape::opaque) {
      columns.push_back(std::move(column));
    }
  }
}

using SortKey = std::tuple<bool, double, std::string>;  // whether it is empty, and its value

SortKey sort_key(const Type& type, const std::byte* value) {
  if (value == nullptr) return {true, 0, ""};
  if (type.is_number()) {
    const double number = number_of(type, value);
    return {std::isnan(number), std::isnan(number) ? 0 : number, ""};
  }
  if (type.shape == Shape::enumeration) {
    return {false, static_cast<double>(load_enumerator(type, value)), ""};
  }
  if (type.shape == Shape::entity) return {false, Handle::slot(load<Entity>(value)), ""};
  if (type.is_sequence()) return {false, static_cast<double>(items_of(type, value).count), ""};
  return {false, 0, text_of(type, value)};
}

}  // namespace

std::byte* Column::cell(const Core& core, Slot slot) const {
  const ComponentStore& store = core.components[component];
  return store.present.test(slot) ? store.value_of(slot) + offset : nullptr;
}

std::vector<Column> columns_of(const SchemaInfo& schema, const Filter& filter) {
  const std::vector<Id> shown = components_shown(schema, filter);
  std::vector<Column> columns;
  for (const Id id : shown) {
    const ComponentInfo& info = schema.components[id];
    const std::string start = shown.size() > 1 ? std::string{without_module(info.name)} + '.' : "";
    add_fields(schema, {start, id, 0, &info.type, nullptr}, columns);
  }
  return columns;
}

void sort_rows(const Core& core, const Column& column, bool descending, std::vector<Slot>& rows) {
  std::vector<std::pair<SortKey, Slot>> keyed;
  keyed.reserve(rows.size());
  for (const Slot slot : rows)
    keyed.emplace_back(sort_key(*column.type, column.cell(core, slot)), slot);
  std::ranges::sort(keyed);
  std::ranges::transform(keyed, rows.begin(), &std::pair<SortKey, Slot>::second);
  if (descending) std::ranges::reverse(rows);
}

}  // namespace kiln::detail::inspect
