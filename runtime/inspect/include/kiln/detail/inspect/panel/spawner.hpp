#pragma once

#include <kiln/detail/inspect/panel/editor.hpp>

#include <optional>
#include <string>

namespace kiln::detail::inspect {

/// The page that creates prefabs.
class Spawner {
 public:
  Spawner(Model& model, Editor& editor) : model_{model}, editor_{editor} {}

  /// `can_point` is whether a click in the game would create one.
  void draw(bool can_point);

  /// Whether the page has been drawn, and has a prefab to create.
  [[nodiscard]] bool is_ready() const { return parameters_.has_value(); }
  [[nodiscard]] std::string chosen() const;

  /// Creates the chosen prefab, at a place in the world if one is given, and selects it.
  void create(std::optional<Vec2> at);

 private:
  Model& model_;
  Editor& editor_;
  Id prefab_ = 0;
  std::optional<Draft> parameters_;
};

}  // namespace kiln::detail::inspect
