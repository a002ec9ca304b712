// All that differs between the versions of Dear ImGui, from 1.86 on. No obsolete name is used.
#pragma once

#include <imgui.h>

#if IMGUI_VERSION_NUM < 18600
#error "Kiln's inspector needs Dear ImGui 1.86 or later"
#endif

namespace kiln::detail::inspect {

#if IMGUI_VERSION_NUM < 18970
inline constexpr ImGuiTreeNodeFlags allow_overlap = ImGuiTreeNodeFlags_AllowItemOverlap;
#else
inline constexpr ImGuiTreeNodeFlags allow_overlap = ImGuiTreeNodeFlags_AllowOverlap;
#endif

inline bool is_escape_pressed() {
#if IMGUI_VERSION_NUM < 18700
  return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape));
#else
  return ImGui::IsKeyPressed(ImGuiKey_Escape);
#endif
}

/// Sets `WantCaptureMouse` for the next frame.
inline void capture_mouse() {
#if IMGUI_VERSION_NUM < 18800
  ImGui::CaptureMouseFromApp(true);
#else
  ImGui::SetNextFrameWantCaptureMouse(true);
#endif
}

inline void begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM < 19000
  ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#else
  ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#endif
}

/// Buttons that are made between these two repeat while they are held.
inline void begin_repeating() {
#if IMGUI_VERSION_NUM < 19100
  ImGui::PushButtonRepeat(true);
#else
  ImGui::PushItemFlag(ImGuiItemFlags_ButtonRepeat, true);
#endif
}

inline void end_repeating() {
#if IMGUI_VERSION_NUM < 19100
  ImGui::PopButtonRepeat();
#else
  ImGui::PopItemFlag();
#endif
}

/// Null keeps the present font.
inline void push_font(ImFont* font) {
#if IMGUI_VERSION_NUM < 19200
  ImGui::PushFont(font != nullptr ? font : ImGui::GetFont());
#else
  ImGui::PushFont(font, font != nullptr ? font->LegacySize : 0.0F);  // the size it was added with
#endif
}

}  // namespace kiln::detail::inspect
