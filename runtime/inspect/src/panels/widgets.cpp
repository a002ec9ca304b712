#include "panels/widgets.hpp"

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

}  // namespace

void text(std::string_view words) { ImGui::TextUnformatted(std::string{words}.c_str()); }

void text(std::string_view words, ImU32 color) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  text(words);
  ImGui::PopStyleColor();
}

ImU32 dim() { return ImGui::GetColorU32(ImGuiCol_TextDisabled); }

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
  text(words, palette::link);
  if (!ImGui::IsItemHovered()) return false;
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  const ImVec2 end = ImGui::GetItemRectMax();
  ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMin().x, end.y}, end, palette::link);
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
  to_line_end(button_width("\xC3\x97"));
  ImGui::PushStyleColor(ImGuiCol_Button, 0);
  ImGui::PushStyleColor(ImGuiCol_Text, dim());
  const bool pressed = ImGui::Button("\xC3\x97");
  ImGui::PopStyleColor(2);
  tooltip(hint);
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

void close_on_escape() {
  if (ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE)) ImGui::CloseCurrentPopup();
}

}  // namespace kiln::detail::inspect
