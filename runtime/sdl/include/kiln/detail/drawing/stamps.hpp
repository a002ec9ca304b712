#pragma once

// Where each part of a layer goes. SDL's renderers and the compositor both draw what this decides.

#include <kiln/detail/drawing/gallery.hpp>
#include <kiln/detail/drawing/scenery.hpp>
#include <kiln/function_ref.hpp>

namespace kiln::detail {

/// A part of an image, placed in the view.
struct Stamp {
  Picture* picture = nullptr;
  SDL_Rect from{};
  SDL_Rect to{};  ///< Once flipped and scaled, but before it is turned.
  rooms::Flips flips{};
  float opacity = 1;
  Vec2 fraction{};     ///< What was rounded off its position.
  float rotation = 0;  ///< Clockwise degrees.
  Vec2 pivot{};        ///< From the corner of `to`.

  /// Where a point, measured from the corner of `to`, is after a turn of `degrees` about the pivot.
  [[nodiscard]] Vec2 turned(Vec2 point, float degrees) const;

  /// The upright box round all that it covers.
  [[nodiscard]] SDL_Rect bounds() const;
};

using StampVisitor = FunctionRef<void(const Stamp&)>;

/// Visits, in drawing order, the stamps that are in view. The gallery must have loaded the room.
void each_stamp(Gallery& gallery, const rooms::Room& room, const rooms::Layer& layer,
                const RoomView& view, StampVisitor visit);
void each_stamp(Gallery& gallery, const rooms::Decoration& decoration, const RoomView& view,
                float opacity, StampVisitor visit);

int measure_overhang(const rooms::Room& room);

}  // namespace kiln::detail
