#pragma once

#include <kiln/rooms/room.hpp>
#include <kiln/sdl/sprite.hpp>
#include <kiln/vec2.hpp>

#include <cstdint>
#include <span>
#include <string_view>

struct SDL_Renderer;

namespace kiln::detail {
class Painter;
}

namespace kiln::sdl {

enum class Align : std::uint8_t { left, center, right };

struct TextStyle {
  Color color{};
  Align align = Align::left;
  int scale = 1;
  std::string_view font{};  ///< One of `Settings::assets`. The built-in one has cells of 6 by 10.
  int size = 16;            ///< Of a font with a name, in pixels.
  float width = 0;          ///< Above 0, longer lines are wrapped.
};

/// The game's picture, in its own pixels, with (0, 0) at the top left and y downwards.
/// Positions are rounded to whole pixels, and what falls outside the picture is left out.
class Canvas {
 public:
  explicit Canvas(detail::Painter& painter) : painter_{&painter} {}

  /// From now on, the position `corner` is at the picture's top left. Each frame begins at (0, 0).
  void set_view(Vec2 corner);

  void clear(Color color);
  void rectangle(Vec2 corner, Vec2 size, Color color);
  void disc(Vec2 center, float radius, Color color);

  /// `radius` is the outer one.
  void ring(Vec2 center, float radius, float thickness, Color color);

  /// One pixel thick, with both its ends.
  void line(Vec2 from, Vec2 to, Color color);

  /// The outermost pixels of a rectangle.
  void outline(Vec2 corner, Vec2 size, Color color);

  /// A closed line through `points`, which are measured from `at`.
  void outline(Vec2 at, std::span<const Vec2> points, Color color);

  /// Fills the shape inside `points`, which are measured from `at`.
  void polygon(Vec2 at, std::span<const Vec2> points, Color color);

  /// Draws one frame of a sprite, with its anchor at `at`. Columns and rows wrap around, so a
  /// counter plays an animation. An unknown name shows a placeholder, and warns once.
  void sprite(std::string_view name, Vec2 at, int column = 0, int row = 0);
  void sprite(const Sprite& sprite);

  /// The rectangle that the sprite's frame covers before it is turned, clear pixels included.
  [[nodiscard]] rooms::Rect box_of(const Sprite& sprite) const;

  /// Draws UTF-8; `at` is on its top edge. '\n' starts a line.
  void text(std::string_view text, Vec2 at, const TextStyle& style = {});

  /// The width of the text's longest line, and the height of all its lines.
  [[nodiscard]] Vec2 measure(std::string_view text, const TextStyle& style = {}) const;

  /// Draws a room's layers that lie under a game's sprites, with the map's origin at `origin` and
  /// its animations `ticks` old. Nothing is drawn outside the room's bounds.
  void room_under(const rooms::Room& room, Vec2 origin = {}, std::int64_t ticks = 0);

  /// The same for the layers over the sprites.
  void room_over(const rooms::Room& room, Vec2 origin = {}, std::int64_t ticks = 0);

  /// The same two for a room whose cells the game changes. Pass its `tiles::View` as `cells`.
  void room_under(const rooms::Room& room, Vec2 origin, std::int64_t ticks,
                  rooms::CellSource cells);
  void room_over(const rooms::Room& room, Vec2 origin, std::int64_t ticks, rooms::CellSource cells);

  /// From 0 to 1, for smooth motion: draw things this far from where the tick before the last left
  /// them to where they are now. It is 1 in a screenshot, and while the inspector sets the pace.
  [[nodiscard]] float tick_fraction() const;

  /// For SDL's own calls, which draw into the picture and ignore the view. Ask in every frame.
  [[nodiscard]] SDL_Renderer* renderer();

  /// Whether this is the renderer's first frame. Textures of an earlier one cannot be used.
  [[nodiscard]] bool renderer_is_new() const;

 private:
  detail::Painter* painter_;
};

}  // namespace kiln::sdl
