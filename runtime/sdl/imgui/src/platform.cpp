#include "platform.hpp"

#include "keys.hpp"

#include <algorithm>
#include <bitset>

namespace kiln::detail::gui {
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

#if IMGUI_VERSION_NUM < 18700

void move_mouse(ImGuiIO& io, ImVec2 to) { io.MousePos = to; }
void set_button(ImGuiIO& io, ImGuiMouseButton button, bool down) { io.MouseDown[button] = down; }
void turn_wheel(ImGuiIO& io, float left, float up) {
  io.MouseWheelH += left;
  io.MouseWheel += up;
}

#else

void move_mouse(ImGuiIO& io, ImVec2 to) { io.AddMousePosEvent(to.x, to.y); }
void set_button(ImGuiIO& io, ImGuiMouseButton button, bool down) {
  io.AddMouseButtonEvent(button, down);
}
void turn_wheel(ImGuiIO& io, float left, float up) { io.AddMouseWheelEvent(left, up); }

#endif

void feed_button(ImGuiIO& io, const SDL_MouseButtonEvent& event) {
  move_mouse(io, point(event.x, event.y));
  const bool down = event.type == SDL_MOUSEBUTTONDOWN;
  if (event.button == SDL_BUTTON_LEFT) set_button(io, ImGuiMouseButton_Left, down);
  if (event.button == SDL_BUTTON_RIGHT) set_button(io, ImGuiMouseButton_Right, down);
  if (event.button == SDL_BUTTON_MIDDLE) set_button(io, ImGuiMouseButton_Middle, down);
}

void feed(ImGuiIO& io, const SDL_Event& event) {
  switch (event.type) {
    case SDL_MOUSEMOTION: move_mouse(io, point(event.motion.x, event.motion.y)); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: feed_button(io, event.button); break;
    case SDL_MOUSEWHEEL: turn_wheel(io, -event.wheel.preciseX, event.wheel.preciseY); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: feed_key(io, event.key); break;
    case SDL_TEXTINPUT: io.AddInputCharactersUTF8(std::data(event.text.text)); break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE && !ImGui::IsAnyMouseDown()) {
        move_mouse(io, {-FLT_MAX, -FLT_MAX});
      }
      break;
    default: break;
  }
}

SDL_SystemCursor system_cursor(ImGuiMouseCursor cursor) {
  switch (cursor) {
    case ImGuiMouseCursor_TextInput: return SDL_SYSTEM_CURSOR_IBEAM;
    case ImGuiMouseCursor_ResizeAll: return SDL_SYSTEM_CURSOR_SIZEALL;
    case ImGuiMouseCursor_ResizeNS: return SDL_SYSTEM_CURSOR_SIZENS;
    case ImGuiMouseCursor_ResizeEW: return SDL_SYSTEM_CURSOR_SIZEWE;
    case ImGuiMouseCursor_ResizeNESW: return SDL_SYSTEM_CURSOR_SIZENESW;
    case ImGuiMouseCursor_ResizeNWSE: return SDL_SYSTEM_CURSOR_SIZENWSE;
    case ImGuiMouseCursor_Hand: return SDL_SYSTEM_CURSOR_HAND;
    default: return SDL_SYSTEM_CURSOR_ARROW;
  }
}

}  // namespace

Platform::Platform(SDL_Window& window, SDL_Renderer& renderer)
    : window_{&window}, renderer_{&renderer} {
  ImGuiIO& io = ImGui::GetIO();
  io.BackendPlatformUserData = this;
  io.BackendFlags |= ImGuiBackendFlags_HasMouseCursors;
#if IMGUI_VERSION_NUM >= 18700
  io.ConfigInputTrickleEventQueue = false;  // Batch does that, so that `busy` knows what is left.
#endif
  describe_keys(io);
  connect_clipboard();
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
}

Platform::~Platform() {
  SDL_StopTextInput();
  for (SDL_Cursor* cursor : cursors_) SDL_FreeCursor(cursor);
  ImGui::GetIO().BackendPlatformUserData = nullptr;
}

void Platform::begin_frame() {
  ImGuiIO& io = ImGui::GetIO();
  measure(io);
  show_cursor();

  Batch batch;
  auto next = waiting_.begin();
  for (; next != waiting_.end() && batch.admits(*next); ++next) feed(io, *next);
  waiting_.erase(waiting_.begin(), next);
  ImGui::NewFrame();

  // Only while a field is open, or holding a letter in a game would open an input method's menu.
  if (io.WantTextInput != (SDL_IsTextInputActive() == SDL_TRUE)) {
    io.WantTextInput ? SDL_StartTextInput() : SDL_StopTextInput();
  }
}

void Platform::connect_clipboard() {
  const auto copy = [](auto* /*context*/, const char* text) { SDL_SetClipboardText(text); };
  const auto paste = [](auto* /*context*/) {
    std::string& pasted = static_cast<Platform*>(ImGui::GetIO().BackendPlatformUserData)->pasted_;
    char* text = SDL_GetClipboardText();
    pasted = text != nullptr ? text : "";
    SDL_free(text);
    return pasted.c_str();
  };
#if IMGUI_VERSION_NUM < 19110
  ImGui::GetIO().SetClipboardTextFn = copy;
  ImGui::GetIO().GetClipboardTextFn = paste;
#else
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = copy;
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = paste;
#endif
}

void Platform::measure(ImGuiIO& io) {
  SDL_Point points{};
  SDL_Point pixels{};
  SDL_GetWindowSize(window_, &points.x, &points.y);
  SDL_GetRendererOutputSize(renderer_, &pixels.x, &pixels.y);
  io.DisplaySize = point(points.x, points.y);
  if (std::min({points.x, points.y, pixels.x, pixels.y}) > 0) {
    io.DisplayFramebufferScale = {static_cast<float>(pixels.x) / io.DisplaySize.x,
                                  static_cast<float>(pixels.y) / io.DisplaySize.y};
  }

  // ImGui insists that time passes, and a browser's clock is coarse.
  const Uint64 now = std::max(SDL_GetPerformanceCounter(), last_frame_ + 1);
  io.DeltaTime =
      static_cast<float>(now - last_frame_) / static_cast<float>(SDL_GetPerformanceFrequency());
  last_frame_ = now;
}

void Platform::show_cursor() {
  const SDL_SystemCursor wanted = system_cursor(ImGui::GetMouseCursor());
  SDL_Cursor*& cursor = cursors_[wanted];
  if (cursor == nullptr) cursor = SDL_CreateSystemCursor(wanted);
  if (cursor != nullptr && cursor != SDL_GetCursor()) SDL_SetCursor(cursor);
  SDL_ShowCursor(SDL_ENABLE);
}

}  // namespace kiln::detail::gui
