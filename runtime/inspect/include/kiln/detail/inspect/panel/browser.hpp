#pragma once

#include <kiln/detail/inspect/census.hpp>
#include <kiln/detail/inspect/model.hpp>

#include <vector>

namespace kiln::detail::inspect {

/// The entities, as a tree of children, or as a plain list of those that a filter finds.
class Browser {
 public:
  explicit Browser(Model& model) : model_{model} {}

  /// Fills the room that is left. Returns the entity that was clicked, or null.
  Entity draw();

 private:
  [[nodiscard]] bool is_tree() const { return filter_ == Filter{}; }
  [[nodiscard]] bool is_open(Slot slot) const;
  void set_open(Slot slot, bool open);
  [[nodiscard]] Slot reveal_new_selection();
  [[nodiscard]] std::vector<TreeRow> rows() const;

  /// True if it was clicked.
  bool draw_row(const TreeRow& row, bool is_selected);

  Model& model_;
  Filter filter_;
  // These are first handles, which outlast a compaction.
  std::vector<Entity> open_;
  Entity revealed_;
};

}  // namespace kiln::detail::inspect
