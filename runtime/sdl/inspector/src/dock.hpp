#pragma once

#include <SDL.h>

#include <string>

namespace kiln::detail::inspect {

/// Shares a window between the game's picture and a panel on its right. Sizes are in points.
class Dock {
 public:
  Dock(SDL_Window& window, int picture_width)
      : window_{window}, title_{SDL_GetWindowTitle(&window)}, picture_width_{picture_width} {}

  /// Grows the window, as far as the display allows, so that the picture keeps its size.
  void make_room();
  void give_back_room();

  /// The panel's. It yields to the picture in a narrow window.
  [[nodiscard]] int width() const;
  [[nodiscard]] bool covers(int x) const { return x >= size().x - width(); }

  /// Begins ImGui's window for the panel. `end` lets its left edge be dragged, and ends it.
  void begin() const;
  void end();

  /// Takes the panel's part from the renderer's output, which is in pixels.
  void reserve(SDL_Rect& output) const;

  void annotate_title(const std::string& note);

 private:
  [[nodiscard]] SDL_Point size() const;
  [[nodiscard]] bool fills_display() const;

  SDL_Window& window_;
  std::string title_;
  std::string note_;
  int picture_width_;
  int width_ = 480;
  SDL_Point growth_{};
};

}  // namespace kiln::detail::inspect
