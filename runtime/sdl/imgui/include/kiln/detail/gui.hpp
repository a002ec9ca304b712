#pragma once

#include <SDL.h>
#include <imgui.h>

#include <memory>

namespace kiln::detail {

/// The theme's colours, for what is drawn by hand.
namespace palette {
inline constexpr ImU32 accent = IM_COL32(240, 150, 70, 255);
inline constexpr ImU32 link = IM_COL32(120, 185, 250, 255);
inline constexpr ImU32 good = IM_COL32(110, 190, 130, 255);
inline constexpr ImU32 bad = IM_COL32(240, 105, 100, 255);
}  // namespace palette

/// For `ImGui::IsKeyPressed` and the like: the key that says this, wherever the layout puts it.
ImGuiKey imgui_key(SDL_Keycode key);

/// For `ImGui::Image` and the like.
ImTextureID imgui_texture(SDL_Texture* texture);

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
  [[nodiscard]] bool busy() const;

  /// For `ImGui::PushFont`: letters of one width.
  [[nodiscard]] ImFont* code_font() const { return code_font_; }

 private:
  struct Backends;

  std::unique_ptr<Backends> backends_;
  ImFont* code_font_ = nullptr;
};

}  // namespace kiln::detail
