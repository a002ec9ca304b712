#include <kiln/detail/inspect/panel/widgets.hpp>

#include <algorithm>
#include <array>

namespace kiln::detail::inspect {
namespace {

/// Call it once in each frame in which the mouse is over an item.
bool mouse_has_rested() {
  const ImGuiIO& io = ImGui::GetIO();
  float& seconds = *ImGui::GetStateStorage()->GetFloatRef(1);
  const bool stirred = io.MouseDelta.x != 0 || io.MouseDelta.y != 0 || io.MouseReleased[0];
  seconds = stirred ? 0 : seconds + io.DeltaTime;
  return seconds > 0.5F;
}

ImU32 by_background(ImU32 on_dark, ImU32 on_light) {
  return ImGui::GetStyleColorVec4(ImGuiCol_Text).y > 0.5F ? on_dark : on_light;
}

}  // namespace

void text(std::string_view words) { ImGui::TextUnformatted(std::string{words}.c_str()); }

void text(std::string_view words, ImU32 color) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  text(words);
  ImGui::PopStyleColor();
}

ImU32 dim() { return ImGui::GetColorU32(ImGuiCol_TextDisabled); }
ImU32 accent() { return ImGui::GetColorU32(ImGuiCol_CheckMark); }
ImU32 link_color() {
  return by_background(IM_COL32(120, 185, 250, 255), IM_COL32(20, 90, 190, 255));
}
ImU32 good() { return by_background(IM_COL32(110, 190, 130, 255), IM_COL32(30, 130, 60, 255)); }
ImU32 bad() { return by_background(IM_COL32(240, 105, 100, 255), IM_COL32(190, 40, 35, 255)); }

void dim_text(std::string_view words) { text(words, dim()); }

void wrapped(std::string_view words, ImU32 color) {
  ImGui::PushTextWrapPos();
  text(words, color);
  ImGui::PopTextWrapPos();
}

void right_aligned(std::string_view words) {
  const float width = ImGui::CalcTextSize(std::string{words}.c_str()).x;
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                       std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
  text(words);
}

void tooltip(std::string_view words) {
  const bool hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled);
  if (!hovered || ImGui::IsAnyItemActive() || !mouse_has_rested()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(ImGui::GetFontSize() * 24);
  text(words);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

bool link_text(const std::string& words) {
  text(words, link_color());
  if (!ImGui::IsItemHovered()) return false;
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  const ImVec2 end = ImGui::GetItemRectMax();
  ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMin().x, end.y}, end, link_color());
  return ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

void to_line_end(float width) {
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width);
}

float button_width(const char* label) {
  return ImGui::CalcTextSize(label).x + 2 * ImGui::GetStyle().FramePadding.x;
}

bool cross_button(std::string_view hint) {
  to_line_end(button_width(cross));
  ImGui::PushStyleColor(ImGuiCol_Button, IM_COL32_BLACK_TRANS);
  ImGui::PushStyleColor(ImGuiCol_Text, dim());
  const bool pressed = ImGui::Button(cross);
  ImGui::PopStyleColor(2);
  tooltip(hint);
  return pressed;
}

bool lit_button(const char* label, bool is_on, float width) {
  const ImGuiCol color = is_on ? ImGuiCol_ButtonActive : ImGuiCol_Button;
  ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetStyleColorVec4(color));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                        ImGui::GetStyleColorVec4(is_on ? color : ImGuiCol_ButtonHovered));
  const bool pressed = ImGui::Button(label, {width, 0});
  ImGui::PopStyleColor(2);
  return pressed;
}

bool arrow_button(const char* id, ImGuiDir direction, bool enabled, std::string_view hint) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::ArrowButton(id, direction);
  ImGui::EndDisabled();
  tooltip(hint);
  return pressed;
}

bool search_box(const char* hint, std::string& words) {
  std::array<char, 128> buffer{};
  words.copy(buffer.data(), buffer.size() - 1);
  if (!ImGui::InputTextWithHint("##search", hint, buffer.data(), buffer.size())) return false;
  words = buffer.data();
  return true;
}

ImVec2 grip(const char* id, ImVec2 size, ImGuiMouseCursor cursor) {
  ImGui::InvisibleButton(id, {std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(cursor);
  return ImGui::IsItemActive() ? ImGui::GetIO().MouseDelta : ImVec2{};
}

void close_on_escape() {
  if (is_escape_pressed()) ImGui::CloseCurrentPopup();
}

}  // namespace kiln::detail::inspect
