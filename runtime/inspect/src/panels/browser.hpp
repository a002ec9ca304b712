#pragma once

#include <kiln/detail/inspect/census.hpp>
#include <kiln/detail/inspect/model.hpp>

namespace kiln::detail::inspect {

/// The list of entities, and what narrows it.
class Browser {
 public:
  explicit Browser(Model& model) : model_{model} {}

  /// Returns the entity that was clicked, or null.
  Entity draw(float height);

 private:
  void choose_kind(Core& core);
  void choose_component(const Core& core);

  Model& model_;
  Filter filter_;
};

}  // namespace kiln::detail::inspect
