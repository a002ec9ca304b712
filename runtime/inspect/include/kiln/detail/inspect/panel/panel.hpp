#pragma once

#include <kiln/detail/inspect/panel/browser.hpp>
#include <kiln/detail/inspect/panel/data_page.hpp>
#include <kiln/detail/inspect/panel/editor.hpp>
#include <kiln/detail/inspect/panel/entity_page.hpp>
#include <kiln/detail/inspect/panel/spawner.hpp>
#include <kiln/detail/inspect/panel/table_page.hpp>
#include <kiln/inspector_view.hpp>

#include <optional>

namespace kiln::detail::inspect {

/// What the panel is told of its surroundings in each frame.
struct Surroundings {
  std::optional<InspectorView> view{};  // without it, nothing is picked or marked
  ImFont* code_font = nullptr;
  bool is_on_sdl_layer = false;   // which has keys for time, and counts allocations
  std::string_view connection{};  // the figures of an online match, if they are known
};

/// The inspector as it is seen: the controls of time, and a tab for each page.
class Panel {
 public:
  explicit Panel(Model& model) : model_{model} {}

  /// Fills the ImGui window that has been begun.
  void draw(const Surroundings& around);

  /// Selects an entity, and turns to its page.
  void show(Entity entity);

  /// Shows an error until the next action.
  void report(const Result<void>& outcome) { editor_.check(outcome); }

  /// Whether a click in the game would be the panel's, as of the last frame.
  [[nodiscard]] bool takes_clicks() const { return takes_clicks_; }

 private:
  enum class Tab { entities, table, resources, data, inputs, spawn, stores, systems };

  void online_status();
  void pick_button(const InspectorView& view);
  void tabs(const Surroundings& around);
  void page(const Surroundings& around);
  void entities();
  void resources();
  void picture(const InspectorView& view);

  Model& model_;
  Editor editor_{model_};
  Browser browser_{model_};
  EntityPage entity_page_{model_, editor_};
  TablePage table_page_{model_, editor_};
  DataPage data_page_;
  Spawner spawner_{model_, editor_};
  Tab tab_ = Tab::entities;
  std::optional<Tab> wanted_tab_;
  float list_share_ = 0.4F;  // of the room, while an entity is shown
  bool wants_clicks_ = true;
  bool takes_clicks_ = false;
  std::optional<ImVec2> last_pick_;  // on the screen
};

}  // namespace kiln::detail::inspect
