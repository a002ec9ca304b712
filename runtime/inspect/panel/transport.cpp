#include <kiln/detail/inspect/panel/transport.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <string>

namespace kiln::detail::inspect {
namespace {

std::string time_text(const Model& model, std::uint64_t last) {
  std::string now = "tick " + std::to_string(model.tick());
  if (model.tick() >= last) return now;
  const std::uint64_t ticks = last - model.tick();
  if (model.ticks_per_second() == 0) return now + " of " + std::to_string(last);
  std::array<char, 48> ago{};
  std::snprintf(ago.data(), ago.size(), ", %.2f s back",
                static_cast<double>(ticks) / model.ticks_per_second());
  return now + ago.data();
}

void time_slider(Model& model, Editor& editor, float spare) {
  const std::optional<timeline::Span> reach = model.reach();
  if (!reach) {
    dim_text(time_text(model, 0) + "; rewinding is off");
    return;
  }
  std::uint64_t tick = model.tick();
  ImGui::SetNextItemWidth(-std::max(spare, FLT_MIN));
  constexpr auto flags = ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat;
  if (ImGui::SliderScalar("##time", ImGuiDataType_U64, &tick, &reach->first, &reach->last,
                          time_text(model, reach->last).c_str(), flags)) {
    editor.check(model.go_to(tick));
  }
  if (ImGui::IsItemActive()) model.pause(true);
  tooltip("Drag to rewind. Playing, stepping or editing goes on from there.");
}

}  // namespace

void show_transport(Model& model, Editor& editor, float spare, bool has_keys) {
  const auto hint = [&](const std::string& words, const char* key) {
    return has_keys ? words + " (" + key + ")" : words;
  };
  const char* label = model.paused() ? "Play###pause" : "Pause###pause";
  if (lit_button(label, model.paused(), button_width("Pause") + 8)) model.pause(!model.paused());
  tooltip(hint("Pause or resume", "F9"));

  ImGui::SameLine();
  begin_repeating();
  if (arrow_button("earlier", ImGuiDir_Left, model.can_step_back(),
                   hint("Step back", "Shift+F10"))) {
    editor.check(model.step_back());
  }
  ImGui::SameLine(0, 2);
  if (arrow_button("step", ImGuiDir_Right, true, hint("Run one tick", "F10"))) model.step();
  end_repeating();
  ImGui::SameLine();
  time_slider(model, editor, spare);
}

}  // namespace kiln::detail::inspect
