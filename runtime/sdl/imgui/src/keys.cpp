// Before 1.89, ImGui takes keys by any numbers below 512. From then on it has a name for each.
#include "keys.hpp"

#include <kiln/detail/gui.hpp>

#include <array>

namespace kiln::detail {
namespace {

struct NamedKey {
  SDL_Keycode code;
  ImGuiKey name;
};

constexpr auto named_keys = std::to_array<NamedKey>({
    {SDLK_TAB, ImGuiKey_Tab},
    {SDLK_LEFT, ImGuiKey_LeftArrow},
    {SDLK_RIGHT, ImGuiKey_RightArrow},
    {SDLK_UP, ImGuiKey_UpArrow},
    {SDLK_DOWN, ImGuiKey_DownArrow},
    {SDLK_PAGEUP, ImGuiKey_PageUp},
    {SDLK_PAGEDOWN, ImGuiKey_PageDown},
    {SDLK_HOME, ImGuiKey_Home},
    {SDLK_END, ImGuiKey_End},
    {SDLK_INSERT, ImGuiKey_Insert},
    {SDLK_DELETE, ImGuiKey_Delete},
    {SDLK_BACKSPACE, ImGuiKey_Backspace},
    {SDLK_SPACE, ImGuiKey_Space},
    {SDLK_RETURN, ImGuiKey_Enter},
    {SDLK_ESCAPE, ImGuiKey_Escape},
#if IMGUI_VERSION_NUM < 18900
    {SDLK_KP_ENTER, ImGuiKey_KeyPadEnter},
    {SDLK_a, ImGuiKey_A},
    {SDLK_c, ImGuiKey_C},
    {SDLK_v, ImGuiKey_V},
    {SDLK_x, ImGuiKey_X},
    {SDLK_y, ImGuiKey_Y},
    {SDLK_z, ImGuiKey_Z},
#else
    {SDLK_KP_ENTER, ImGuiKey_KeypadEnter},
    {SDLK_EQUALS, ImGuiKey_Equal},
    {SDLK_MINUS, ImGuiKey_Minus},
    {SDLK_KP_MINUS, ImGuiKey_KeypadSubtract},
    {SDLK_KP_PLUS, ImGuiKey_KeypadAdd},
    {SDLK_PLUS, ImGuiKey_KeypadAdd},  // Some layouts have this key, but ImGui has no name for it.
#endif
});

/// On a layout without Latin letters, shortcuts are where a US keyboard has them.
SDL_Keycode latin_code(const SDL_Keysym& key) {
  const bool is_at_a_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  const bool is_foreign = key.sym > SDLK_DELETE && (key.sym & SDLK_SCANCODE_MASK) == 0;
  return is_at_a_letter && is_foreign ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

}  // namespace

#if IMGUI_VERSION_NUM < 18900

/// ASCII comes first, and then the keys that type nothing. Zero stands for all the rest.
ImGuiKey imgui_key(SDL_Keycode key) {
  constexpr int ascii = 128;
  if (key < ascii) return key;
  const int place = key ^ SDLK_SCANCODE_MASK;
  return place < SDL_NUM_SCANCODES - ascii ? ascii + place : 0;
}

void gui::describe_keys(ImGuiIO& io) {
  for (const auto [code, name] : named_keys) io.KeyMap[name] = imgui_key(code);
}

void gui::feed_key(ImGuiIO& io, const SDL_KeyboardEvent& event) {
  io.KeyCtrl = (event.keysym.mod & KMOD_CTRL) != 0;
  io.KeyShift = (event.keysym.mod & KMOD_SHIFT) != 0;
  io.KeyAlt = (event.keysym.mod & KMOD_ALT) != 0;
  io.KeySuper = (event.keysym.mod & KMOD_GUI) != 0;
  io.KeysDown[imgui_key(latin_code(event.keysym))] = event.type == SDL_KEYDOWN;
}

#else

ImGuiKey imgui_key(SDL_Keycode key) {
  if (key >= SDLK_a && key <= SDLK_z) return static_cast<ImGuiKey>(ImGuiKey_A + (key - SDLK_a));
  for (const auto [code, name] : named_keys) {
    if (code == key) return name;
  }
  return ImGuiKey_None;
}

void gui::describe_keys(ImGuiIO& /*io*/) {}

void gui::feed_key(ImGuiIO& io, const SDL_KeyboardEvent& event) {
  io.AddKeyEvent(ImGuiMod_Ctrl, (event.keysym.mod & KMOD_CTRL) != 0);
  io.AddKeyEvent(ImGuiMod_Shift, (event.keysym.mod & KMOD_SHIFT) != 0);
  io.AddKeyEvent(ImGuiMod_Alt, (event.keysym.mod & KMOD_ALT) != 0);
  io.AddKeyEvent(ImGuiMod_Super, (event.keysym.mod & KMOD_GUI) != 0);
  io.AddKeyEvent(imgui_key(latin_code(event.keysym)), event.type == SDL_KEYDOWN);
}

#endif

}  // namespace kiln::detail
