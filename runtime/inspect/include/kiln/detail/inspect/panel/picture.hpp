#pragma once

#include <kiln/detail/inspect/model.hpp>
#include <kiln/inspector_view.hpp>

#include <string>

namespace kiln::detail::inspect {

/// The game's own picture in one frame, as a place to point at and to mark things in. The marks go
/// under all of ImGui's windows.
class Picture {
 public:
  Picture(Model& model, const InspectorView& view) : model_{model}, view_{view} {}

  /// Whether the mouse is over the game, and not over or busy with a window or a menu.
  [[nodiscard]] static bool is_pointed_at();

  /// Where the mouse is in the world.
  [[nodiscard]] Vec2 pointer() const;

  /// What a click would select, or null. A click again on one spot takes the next entity there.
  [[nodiscard]] Entity candidate(bool is_again) const;

  /// Frames and names an entity, if it has a position.
  void mark(Entity entity, bool is_selected) const;

  /// A cross at the mouse, with words above it.
  static void mark_pointer(const std::string& words);

 private:
  Model& model_;
  InspectorView view_;
};

}  // namespace kiln::detail::inspect
