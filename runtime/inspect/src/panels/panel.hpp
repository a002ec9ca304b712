#pragma once

#include "panels/browser.hpp"
#include "panels/editor.hpp"
#include "panels/entity_page.hpp"

#include <optional>

namespace kiln::detail::inspect {

/// The inspector as it is seen: the controls of time, and a tab for each page.
class Panel {
 public:
  explicit Panel(Model& model) : model_{model} {}

  /// Draws it along the window's right edge. Returns how much wider it was dragged.
  int draw(int width, ImFont* code_font);

  /// Whether a menu was open in the last frame, which Escape would close.
  [[nodiscard]] bool has_popup() const { return has_popup_; }

 private:
  enum class Tab { entities, resources, spawn, stores, systems };

  void transport();
  void slider();
  void tabs();
  void entities();
  void resources();
  void spawner();

  Model& model_;
  Editor editor_{model_};
  Browser browser_{model_};
  EntityPage page_{model_, editor_};
  Tab tab_ = Tab::entities;
  std::optional<Tab> wanted_tab_;
  float list_share_ = 0.27F;  // of the height
  Id prefab_ = 0;
  std::optional<Draft> parameters_;
  bool has_popup_ = false;
};

}  // namespace kiln::detail::inspect
