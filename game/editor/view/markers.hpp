#pragma once

#include "model/viewport.hpp"

#include <kiln/immediate/frame_pool.hpp>

#include <imgui.h>

struct SDL_Renderer;

namespace editor {

/// Objects of one class share a colour, and those with none are white.
ImU32 color_of(const kiln::rooms::Object& object);

/// A marker on every object of the room that is in view.
class Markers {
 public:
  void lay_out(const Viewport& viewport, bool shown);
  void draw(SDL_Renderer& renderer) const;

  /// Writes each object's class over its pin, in the present ImGui window, where there is room.
  void label() const;

  /// The smallest object there, or null.
  [[nodiscard]] const kiln::rooms::Object* at(Vec2 on_screen) const;

 private:
  struct Marker {
    const kiln::rooms::Object* object = nullptr;
    Rect box;
    Rect pin;
  };

  kiln::immediate::FramePool<Marker> pool_;
};

}  // namespace editor
