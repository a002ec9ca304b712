#pragma once

#include <SDL.h>
#include <imgui.h>

#include <array>
#include <string>
#include <vector>

namespace kiln::detail::gui {

/// Gives the current ImGui context a window's size, its input, its cursor and the clipboard.
class Platform {
 public:
  Platform(SDL_Window& window, SDL_Renderer& renderer);
  Platform(const Platform&) = delete;
  Platform& operator=(const Platform&) = delete;
  ~Platform();

  void queue(const SDL_Event& event) { waiting_.push_back(event); }
  [[nodiscard]] bool busy() const { return !waiting_.empty(); }

  /// Begins ImGui's frame, with as many of the queued events as one frame can take.
  void begin_frame();

 private:
  void connect_clipboard();
  void measure(ImGuiIO& io);
  void show_cursor();

  SDL_Window* window_;
  SDL_Renderer* renderer_;
  std::vector<SDL_Event> waiting_;
  std::array<SDL_Cursor*, SDL_NUM_SYSTEM_CURSORS> cursors_{};
  std::string pasted_;  // ImGui reads it after asking for it
  Uint64 last_frame_ = SDL_GetPerformanceCounter();
};

}  // namespace kiln::detail::gui
