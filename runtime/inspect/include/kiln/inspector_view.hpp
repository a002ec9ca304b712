#pragma once

#include <kiln/vec2.hpp>

#include <string_view>

namespace kiln {

/// How the game's world lies on the screen, so that the inspector can point at entities in it.
/// The screen is measured in Dear ImGui's coordinates, as the mouse is.
struct InspectorView {
  Vec2 origin{};     ///< Where the world's (0, 0) is on the screen.
  Vec2 scale{1, 1};  ///< How long one unit of the world is there. A negative y points upwards.

  /// The component or the field that holds an entity's `x` and `y`, such as "Body.centre". It can
  /// stay empty if that is `Position`, `Transform`, or a field called `position`.
  std::string_view position{};
};

}  // namespace kiln
