#pragma once

#include <kiln/detail/inspect/columns.hpp>
#include <kiln/detail/inspect/panel/editor.hpp>

#include <optional>
#include <vector>

namespace kiln::detail::inspect {

/// A row for each entity that a filter finds, and a column for each field.
class TablePage {
 public:
  TablePage(Model& model, Editor& editor) : model_{model}, editor_{editor} {}

  void draw();

 private:
  void draw_row(Slot slot, const std::vector<Column>& columns);

  Model& model_;
  Editor& editor_;
  std::optional<Filter> filter_;  // from when the page is first seen
};

}  // namespace kiln::detail::inspect
