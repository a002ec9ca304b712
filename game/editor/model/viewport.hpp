#pragma once

#include <kiln/rooms/room.hpp>
#include <kiln/vec2.hpp>

namespace editor {

using kiln::Vec2;
using kiln::rooms::Rect;

[[nodiscard]] Rect rect_between(Vec2 a, Vec2 b);
[[nodiscard]] bool contains(const Rect& rect, Vec2 point);
[[nodiscard]] bool overlap(const Rect& a, const Rect& b);

/// Which part of a room a part of the window shows. Layers slide against the room as they would for
/// a game's camera with the same centre.
struct Viewport {
  static constexpr Vec2 no_parallax{1, 1};

  const kiln::rooms::Room* room = nullptr;
  Rect screen{};
  Vec2 centre{};
  float zoom = 1;

  /// The whole pixels of the room that cover the screen.
  [[nodiscard]] Rect view() const;

  /// How far a layer has slid, in whole pixels of the room.
  [[nodiscard]] Vec2 shift(Vec2 parallax) const;

  [[nodiscard]] Vec2 to_screen(Vec2 point, Vec2 parallax = no_parallax) const;
  [[nodiscard]] Rect to_screen(const Rect& rect, Vec2 parallax = no_parallax) const;
  [[nodiscard]] Vec2 to_layer(Vec2 on_screen, Vec2 parallax = no_parallax) const;

  void pan(Vec2 screen_distance);

  /// The point of the room that is at `on_screen` stays there.
  void zoom_by(int steps, Vec2 on_screen);

  /// Goes to the closest zoom that shows the whole room.
  void fit();
};

}  // namespace editor
