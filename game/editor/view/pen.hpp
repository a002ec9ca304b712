#pragma once

#include "model/viewport.hpp"

#include <SDL.h>
#include <imgui.h>

#include <cmath>

namespace editor {

/// Draws rectangles straight to the renderer, since an ImGui draw list holds too few for a room.
class Pen {
 public:
  Pen(SDL_Renderer& renderer, ImU32 color) : renderer_{&renderer} {
    const auto channel = [&](int shift) { return static_cast<Uint8>(color >> shift); };
    const bool opaque = channel(IM_COL32_A_SHIFT) == 255;  // Blending is slow in software.
    SDL_SetRenderDrawBlendMode(renderer_, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT),
                           channel(IM_COL32_B_SHIFT), channel(IM_COL32_A_SHIFT));
  }

  void fill(const Rect& rect) const {
    const SDL_FRect area = whole_pixels(rect);
    SDL_RenderFillRectF(renderer_, &area);
  }

  void outline(const Rect& rect) const {
    const auto [x, y, w, h] = whole_pixels(rect);
    const SDL_FRect sides[] = {
        {x, y, w, 1}, {x, y + h - 1, w, 1}, {x, y, 1, h}, {x + w - 1, y, 1, h}};
    SDL_RenderFillRectsF(renderer_, sides, 4);
  }

  static SDL_FRect whole_pixels(const Rect& rect) {
    return {std::floor(rect.corner.x), std::floor(rect.corner.y), std::ceil(rect.size.x),
            std::ceil(rect.size.y)};
  }

 private:
  SDL_Renderer* renderer_;
};

inline Rect grown(const Rect& rect, float margin) {
  return {rect.corner - Vec2{margin, margin}, rect.size + Vec2{margin, margin} * 2};
}

}  // namespace editor
