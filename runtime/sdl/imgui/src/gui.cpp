#include <kiln/detail/gui.hpp>

#include "theme.hpp"

#include <imgui_impl_sdl.h>
#include <imgui_impl_sdlrenderer.h>

#include <algorithm>
#include <bitset>

namespace kiln::detail {
namespace {

/// ImGui samples its input once a frame, so it would lose a key that is tapped within one, and the
/// order of all the rest. This says how many events one frame can take.
class Batch {
 public:
  bool admits(const SDL_Event& event) {
    if (clicked_) return false;
    switch (event.type) {
      case SDL_MOUSEMOTION: moved_ = true; return true;
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP: clicked_ = true; return !moved_ && keys_.none();
      case SDL_KEYDOWN:
      case SDL_KEYUP: return admits(event.key);
      case SDL_TEXTINPUT: return !commanded_;
      default: return true;
    }
  }

 private:
  bool admits(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& key = event.keysym;
    if (commanded_ || keys_[key.scancode]) return false;
    keys_[key.scancode] = true;
    const bool types = key.sym >= ' ' && key.sym <= '~' && (key.mod & (KMOD_CTRL | KMOD_GUI)) == 0;
    commanded_ = event.type == SDL_KEYDOWN && !types;
    return true;
  }

  std::bitset<SDL_NUM_SCANCODES> keys_;
  bool moved_ = false;
  bool clicked_ = false;
  bool commanded_ = false;
};

ImVec2 point(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

Gui::Gui(SDL_Window& window, SDL_Renderer& renderer) : renderer_{&renderer} {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  io.ConfigDragClickToInputText = true;
  apply_theme(ImGui::GetStyle());
  code_font_ = add_fonts(*io.Fonts);
  ImGui_ImplSDL2_InitForSDLRenderer(&window);
  ImGui_ImplSDLRenderer_Init(&renderer);
}

Gui::~Gui() {
  SDL_StopTextInput();
  ImGui_ImplSDLRenderer_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

bool Gui::handle(const SDL_Event& event) {
  waiting_.push_back(event);
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT: return ImGui::GetIO().WantTextInput;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEWHEEL: return ImGui::GetIO().WantCaptureMouse;
    default: return false;
  }
}

void Gui::begin_frame() {
  ImGui_ImplSDLRenderer_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  feed_events();
  ImGui::NewFrame();
  // Only while a field is open, or holding a letter in a game would open an input method's menu.
  const bool typing = ImGui::GetIO().WantTextInput;
  if (typing != (SDL_IsTextInputActive() == SDL_TRUE)) {
    typing ? SDL_StartTextInput() : SDL_StopTextInput();
  }
}

void Gui::end_frame() {
  ImGui::Render();
  // Where a point is several pixels, the backend scales its clipping but not its vertices.
  ImDrawData& data = *ImGui::GetDrawData();
  ImVec2 before;
  SDL_RenderGetScale(renderer_, &before.x, &before.y);
  SDL_RenderSetScale(renderer_, data.FramebufferScale.x, data.FramebufferScale.y);
  ImGui_ImplSDLRenderer_RenderDrawData(&data);
  SDL_RenderSetScale(renderer_, before.x, before.y);
}

void Gui::feed_events() {
  Batch batch;
  auto next = waiting_.begin();
  for (; next != waiting_.end() && batch.admits(*next); ++next) feed(*next);
  waiting_.erase(waiting_.begin(), next);

  // The backend has just polled the mouse, which may be ahead of the events.
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = mouse_;
  std::ranges::copy(buttons_, std::begin(io.MouseDown));
}

void Gui::feed(const SDL_Event& event) {
  if (event.type == SDL_MOUSEMOTION) {
    mouse_ = point(event.motion.x, event.motion.y);
  } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
    mouse_ = point(event.button.x, event.button.y);
    const bool down = event.type == SDL_MOUSEBUTTONDOWN;
    if (event.button.button == SDL_BUTTON_LEFT) buttons_[ImGuiMouseButton_Left] = down;
    if (event.button.button == SDL_BUTTON_RIGHT) buttons_[ImGuiMouseButton_Right] = down;
    if (event.button.button == SDL_BUTTON_MIDDLE) buttons_[ImGuiMouseButton_Middle] = down;
  } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE) {
    if (!ImGui::IsAnyMouseDown()) mouse_ = {-FLT_MAX, -FLT_MAX};
  } else {
    ImGui_ImplSDL2_ProcessEvent(&event);
  }
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
    io.KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
    io.KeyAlt = (event.key.keysym.mod & KMOD_ALT) != 0;
    io.KeySuper = (event.key.keysym.mod & KMOD_GUI) != 0;
  }
}

}  // namespace kiln::detail
