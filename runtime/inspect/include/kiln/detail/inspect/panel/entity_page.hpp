#pragma once

#include <kiln/detail/inspect/panel/editor.hpp>

#include <optional>

namespace kiln::detail::inspect {

/// All that there is to the selected entity.
class EntityPage {
 public:
  EntityPage(Model& model, Editor& editor) : model_{model}, editor_{editor} {}

  void draw();

 private:
  void heading(Entity entity);
  void actions(Entity entity);
  void offer_components(Entity entity);
  void addition(Entity entity);
  void flags(Entity entity);
  void components(Entity entity);
  void lists(Entity entity);
  void messages(Entity entity);

  Model& model_;
  Editor& editor_;
  Id adding_ = none;            // the component that is being filled in
  std::optional<Draft> draft_;  // its value
};

}  // namespace kiln::detail::inspect
