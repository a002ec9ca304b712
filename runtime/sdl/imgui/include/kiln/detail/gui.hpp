#pragma once

#include <SDL.h>
#include <imgui.h>

#include <array>
#include <vector>

namespace kiln::detail {

/// The theme's colours, for what is drawn by hand.
namespace palette {
inline constexpr ImU32 accent = IM_COL32(240, 150, 70, 255);
inline constexpr ImU32 link = IM_COL32(120, 185, 250, 255);
inline constexpr ImU32 good = IM_COL32(110, 190, 130, 255);
inline constexpr ImU32 bad = IM_COL32(240, 105, 100, 255);
}  // namespace palette

/// Dear ImGui on an SDL window, in Kiln's theme. It writes no files. There is one at a time, and it
/// must not outlive the renderer.
class Gui {
 public:
  Gui(SDL_Window& window, SDL_Renderer& renderer);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  /// Takes any event. True if it was meant for the interface alone: a key pressed or typed into a
  /// field, or the mouse pressed or scrolled over a panel.
  bool handle(const SDL_Event& event);

  /// ImGui's calls go between these two. `end_frame` draws, and leaves presenting to the caller.
  void begin_frame();
  void end_frame();

  /// Whether input is waiting for a later frame.
  [[nodiscard]] bool busy() const { return !waiting_.empty(); }

  /// For `ImGui::PushFont`: letters of one width.
  [[nodiscard]] ImFont* code_font() const { return code_font_; }

 private:
  void feed_events();
  void feed(const SDL_Event& event);

  SDL_Renderer* renderer_;
  ImFont* code_font_ = nullptr;
  std::vector<SDL_Event> waiting_;
  ImVec2 mouse_{-FLT_MAX, -FLT_MAX};
  std::array<bool, 3> buttons_{};
};

}  // namespace kiln::detail
