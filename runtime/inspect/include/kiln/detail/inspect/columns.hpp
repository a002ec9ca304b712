// A table of entities, with a column for each field of some components.
#pragma once

#include <kiln/detail/inspect/census.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace kiln::detail::inspect {

struct Column {
  std::string name;  // "at.x", or "Position.at.x" in a table of several components
  Id component;
  std::size_t offset;
  const Type* type;
  const Type* bits;  // of a mask

  /// Null if the entity lacks the component.
  [[nodiscard]] std::byte* cell(const Core& core, Slot slot) const;
};

/// For the filter's component, or without one its prefab's, and for those that its words name in
/// full. A struct has a column for each of its own fields.
std::vector<Column> columns_of(const SchemaInfo& schema, const Filter& filter);

/// Numbers go by size, enums and masks by number, and the rest by text. Empty cells count as last.
void sort_rows(const Core& core, const Column& column, bool descending, std::vector<Slot>& rows);

}  // namespace kiln::detail::inspect
