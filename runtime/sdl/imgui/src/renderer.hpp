#pragma once

#include <SDL.h>
#include <imgui.h>

namespace kiln::detail::gui {

/// Draws the current ImGui context's frames with an SDL renderer, and owns its fonts' textures.
class Renderer {
 public:
  /// The context must have its fonts already.
  explicit Renderer(SDL_Renderer& renderer);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  /// Leaves the renderer's scale, viewport and clipping as they were.
  void draw(const ImDrawData& frame);

 private:
  SDL_Renderer* renderer_;
};

}  // namespace kiln::detail::gui
