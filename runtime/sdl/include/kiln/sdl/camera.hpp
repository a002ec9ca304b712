#pragma once

#include <kiln/vec2.hpp>

namespace kiln::sdl {

/// Which part of the world is in view. It is plain data and needs no window, so a game can keep
/// one between ticks or work one out for each frame. `Canvas::set_view(camera.corner)` applies it.
struct Camera {
  Vec2 size{320, 180};  ///< Of the view.
  Vec2 corner{};        ///< The view's top left, in the world.

  [[nodiscard]] constexpr Vec2 center() const { return corner + size / 2; }

  /// Puts `point` in the centre.
  constexpr Camera& point_at(Vec2 point) {
    corner = point - size / 2;
    return *this;
  }

  /// Moves towards the nearest place where `target` is within `slack` of the centre, on each axis.
  /// It goes `share` of the way, so less than 1 in each tick trails smoothly.
  constexpr Camera& follow(Vec2 target, Vec2 slack = {}, float share = 1) {
    const Vec2 away = target - center();
    corner += Vec2{beyond(away.x, slack.x), beyond(away.y, slack.y)} * share;
    return *this;
  }

  /// Keeps the view inside a room. On an axis where the room is the smaller, it is centred.
  constexpr Camera& clamp(Vec2 room_corner, Vec2 room_size) {
    corner = {confine(corner.x, room_corner.x, room_size.x - size.x),
              confine(corner.y, room_corner.y, room_size.y - size.y)};
    return *this;
  }

  friend constexpr bool operator==(const Camera&, const Camera&) = default;

 private:
  static constexpr float beyond(float distance, float slack) {
    if (distance > slack) return distance - slack;
    return distance < -slack ? distance + slack : 0;
  }

  static constexpr float confine(float place, float start, float play) {
    if (play < 0) return start + play / 2;
    if (place > start + play) return start + play;
    return place > start ? place : start;
  }
};

}  // namespace kiln::sdl
