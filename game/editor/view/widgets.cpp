#include "panels.hpp"

#include <kiln/detail/gui.hpp>

namespace editor {

void heading(const char* text) {
  ImGui::Spacing();
  ImGui::TextColored(ImColor{kiln::detail::palette::accent}, "%s", text);
  ImGui::Separator();
}

void wrapped_text(const std::string& text, ImU32 color) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::TextWrapped("%s", text.c_str());
  ImGui::PopStyleColor();
}

bool list_row(const std::string& text, bool selected, const std::string& note) {
  const ImVec2 start = ImGui::GetCursorScreenPos();
  const float end = start.x + ImGui::GetContentRegionAvail().x;
  const bool clicked = ImGui::Selectable("##row", selected);
  if (!ImGui::IsItemVisible()) return clicked;

  const ImVec2 note_start{end - ImGui::CalcTextSize(note.c_str()).x, start.y};
  const ImVec4 room_for_text{start.x, start.y, note_start.x - 4, ImGui::GetItemRectMax().y};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddText(nullptr, 0, start, ImGui::GetColorU32(ImGuiCol_Text), text.c_str(), nullptr, 0,
               &room_for_text);
  list.AddText(note_start, ImGui::GetColorU32(ImGuiCol_TextDisabled), note.c_str());
  return clicked;
}

bool key_pressed(SDL_Keycode key, bool repeat) {
  return ImGui::IsKeyPressed(kiln::detail::imgui_key(key), repeat);
}

bool key_down(SDL_Keycode key) { return ImGui::IsKeyDown(kiln::detail::imgui_key(key)); }

}  // namespace editor
