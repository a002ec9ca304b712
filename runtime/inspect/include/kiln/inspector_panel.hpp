#pragma once

#include <kiln/entity.hpp>
#include <kiln/inspector_view.hpp>
#include <kiln/timeline.hpp>

#include <memory>
#include <string>

namespace kiln {

/// The inspector as a window of the caller's own Dear ImGui. While it is paused, the timeline's
/// `tick` does nothing. The timeline must outlive it, and can have one panel at a time.
class InspectorPanel {
 public:
  /// It knows the prefabs of the entities that are created after it, and guesses the others'.
  explicit InspectorPanel(Timeline& timeline, std::string title = "Inspector");
  InspectorPanel(InspectorPanel&& other) noexcept;
  InspectorPanel& operator=(InspectorPanel&& other) noexcept;
  ~InspectorPanel();

  /// Call it between ticks, and between `ImGui::NewFrame` and `ImGui::Render`.
  void draw();

  /// The same, and it marks the selected entity in the game, where a click then selects or spawns.
  void draw(const InspectorView& view);

  /// The entity that it is showing, or null.
  [[nodiscard]] Entity selected() const;
  void select(Entity entity);

  [[nodiscard]] bool paused() const;
  void pause(bool on);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace kiln
