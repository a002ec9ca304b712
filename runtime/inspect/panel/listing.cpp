#include <kiln/detail/inspect/panel/listing.hpp>

#include <kiln/detail/inspect/fields.hpp>
#include <kiln/detail/script.hpp>

#include <kiln/detail/inspect/panel/widgets.hpp>

#include <algorithm>
#include <string>

namespace kiln::detail::inspect {
namespace {

constexpr std::size_t most_lines_shown = 18;

std::string status_of(const Progress& progress, std::uint32_t line) {
  if (progress.place == Progress::finished) return "is done";
  if (progress.place == Progress::start) return "has yet to start";
  const std::string place = "is at line " + std::to_string(line);
  return progress.waiting == 0 ? place : place + ", waiting " + std::to_string(progress.waiting);
}

void list_lines(std::string_view source, std::uint32_t current) {
  // The view follows the routine, but can be scrolled while that stands still.
  int& shown = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("line"));
  for (std::uint32_t number = 1; !source.empty(); ++number) {
    const std::string_view line = source.substr(0, source.find('\n'));
    source.remove_prefix(std::min(source.size(), line.size() + 1));
    if (number == current) {
      const ImVec2 corner = ImGui::GetCursorScreenPos();
      const float left = ImGui::GetWindowPos().x;
      ImGui::GetWindowDrawList()->AddRectFilled(
          {left, corner.y - 1},
          {left + ImGui::GetWindowWidth(), corner.y + ImGui::GetTextLineHeight() + 1},
          ImGui::GetColorU32(ImGuiCol_HeaderActive));
    }
    number == current ? ImGui::Text(">%2u", number) : ImGui::TextDisabled("%3u", number);
    ImGui::SameLine();
    text(line);
    if (number == current && shown != static_cast<int>(current)) ImGui::SetScrollHereY();
  }
  shown = static_cast<int>(current);
}

}  // namespace

bool list_routine(const Type& type, std::byte* value, ImFont* font) {
  std::byte* const place = value + type.fields.back().offset;
  const auto progress = load<Progress>(place);
  const std::uint32_t line = type.script->line_at(progress);
  ImGui::AlignTextToFramePadding();
  dim_text(std::string{type.name} + " " + status_of(progress, line));
  to_line_end(button_width("Restart"));
  const bool restart = ImGui::Button("Restart");
  tooltip("Go back to the first line. Variables keep their values.");
  if (restart) store(place, Progress{});

  const std::string_view source = type.script->source;
  const auto breaks = static_cast<std::size_t>(std::ranges::count(source, '\n'));
  const std::size_t lines = std::min(breaks + (source.ends_with('\n') ? 0 : 1), most_lines_shown);
  push_font(font);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 2});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {4, 4});
  ImGui::PushStyleColor(ImGuiCol_ChildBg, IM_COL32(0, 0, 0, 70));
  const float height = static_cast<float>(lines) * ImGui::GetTextLineHeightWithSpacing() + 8 +
                       ImGui::GetStyle().ScrollbarSize;
  begin_padded_child("source", {0, height}, ImGuiWindowFlags_HorizontalScrollbar);
  list_lines(source, line);
  ImGui::EndChild();
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor();
  ImGui::PopFont();
  return restart;
}

}  // namespace kiln::detail::inspect
