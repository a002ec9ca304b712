#pragma once

// Drawing rooms without a Canvas, for tools that have a window of their own.

#include <kiln/result.hpp>
#include <kiln/rooms/room.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string>

struct SDL_Renderer;
struct SDL_Texture;

namespace kiln::detail {

/// How a room is looked at.
struct RoomView {
  /// In the map's coordinates. Its corner is rounded, and lands on the renderer's (0, 0).
  rooms::Rect area;
  std::uint64_t time_ms = 0;
  bool parallax = true;
  bool spawning_objects = false;  ///< Whether to draw the tile objects that become entities.
  const rooms::CellSource* cells = nullptr;  ///< Stands in for the cells of tile layers.
};

/// How far from its place a layer with these parallax factors is drawn, in whole pixels.
[[nodiscard]] Vec2 parallax_shift(const rooms::Room& room, Vec2 factors, const RoomView& view);

/// Draws rooms with one renderer, which must outlive it, at that renderer's scale and within its
/// clip rectangle. Its textures follow the pack of whichever room it is given.
class Scenery {
 public:
  explicit Scenery(SDL_Renderer& renderer);
  Scenery(Scenery&& other) noexcept;
  Scenery& operator=(Scenery&& other) noexcept;
  ~Scenery();

  /// Decodes every image of the room's pack, if that is new; the calls below do so too. A bad
  /// image is an error in the first pack. In a later one it is a message, and the old one stays.
  Result<void> load(const rooms::Room& room);

  /// Draws what is in view of a layer, if it is visible. The layer need not be the room's own.
  Result<void> draw(const rooms::Room& room, const rooms::Layer& layer, const RoomView& view);

  /// Draws one tile at its natural size, with no parallax.
  Result<void> draw(const rooms::Room& room, const rooms::Decoration& decoration,
                    const RoomView& view, float opacity = 1);

  /// The image that `tile.source` is a part of. It is good until another pack is loaded.
  Result<SDL_Texture*> texture(const rooms::Room& room, const rooms::Tile& tile);

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// The bytes of a PNG of the whole room: at 1:1, at time zero, on black and with no parallax.
/// It needs no display. `layers` stand in for the room's.
Result<std::string> room_png(const rooms::Room& room, std::span<const rooms::Layer> layers);

inline Result<std::string> room_png(const rooms::Room& room) { return room_png(room, room.layers); }

}  // namespace kiln::detail
