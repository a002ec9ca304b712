#include "panels.hpp"

#include <kiln/detail/gui.hpp>

#include <cmath>

namespace editor {
namespace {

namespace palette = kiln::detail::palette;

void describe(const kiln::rooms::Object& object) {
  ImGui::BeginTooltip();
  if (!object.name.empty()) ImGui::TextUnformatted(object.name.c_str());
  const char* classless = object.name.empty() ? "no class" : "a spot";
  ImGui::TextColored(ImColor{color_of(object)}, "%s",
                     object.type.empty() ? classless : object.type.c_str());
  ImGui::SameLine();
  ImGui::TextDisabled("object %u", object.id);
  ImGui::EndTooltip();
}

void show_problem(const kiln::Error& problem) {
  const ImVec2 corner = ImGui::GetWindowPos();
  ImGui::SetNextWindowPos({corner.x + 8, corner.y + 8});
  ImGui::SetNextWindowSize({ImGui::GetWindowWidth() - 16, 0});
  ImGui::Begin("problem", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs);
  wrapped_text(std::string{problem.message()}, palette::bad);
  ImGui::TextWrapped("This room can be edited as soon as that is put right.");
  ImGui::End();
}

/// A touchpad sends fractions of a notch.
void zoom_with_wheel(Viewport& viewport, Vec2 pointer) {
  float& turned = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("wheel"));
  turned += ImGui::GetIO().MouseWheel;
  const auto steps = static_cast<int>(turned);
  turned -= static_cast<float>(steps);
  if (steps != 0) viewport.zoom_by(steps, pointer);
}

const char* hint(Session& session) {
  if (session.tools().brush)
    return "Click to place.   X, Y: flip.   G: snap.   Esc: select instead.";
  return "Click or drag a box to select; Shift adds.   Right drag: pan.   Wheel: zoom.";
}

}  // namespace

void canvas(Session& session, const Markers& markers, Display& display) {
  const ImGuiIO& io = ImGui::GetIO();
  Viewport& viewport = session.viewport;
  Tools& tools = session.tools();
  const bool first_frame = viewport.screen.size == Vec2{};
  viewport.screen = {to_vec2(ImGui::GetWindowPos()), to_vec2(ImGui::GetWindowSize())};
  if (first_frame) viewport.fit();

  ImGui::SetCursorScreenPos(ImGui::GetWindowPos());
  ImGui::InvisibleButton("room", ImGui::GetWindowSize(),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                             ImGuiButtonFlags_MouseButtonRight);
  const Vec2 pointer = to_vec2(io.MousePos);
  const bool hovered = ImGui::IsItemHovered();
  if (hovered) zoom_with_wheel(viewport, pointer);

  if (ImGui::IsItemClicked() && session.editable() && !key_down(SDLK_SPACE)) {
    session.say({});
    session.report(tools.press(pointer, io.KeyShift));
  } else if (tools.pressed()) {
    if (ImGui::IsMousePosValid()) tools.drag(pointer);
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) tools.release();
  } else if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) {
    viewport.pan(to_vec2(io.MouseDelta));
  }

  markers.label();
  display.pointer = hovered ? std::optional{pointer} : std::nullopt;
  display.hovered = {};
  if (hovered && !ImGui::IsItemActive() && !tools.brush) {
    if (const auto hit = tools.pick(pointer)) display.hovered = session.document().at(*hit).id;
    if (const kiln::rooms::Object* object = markers.at(pointer)) describe(*object);
  }
  if (const auto& problem = session.file().problem()) show_problem(*problem);
}

void status_bar(Session& session, const Display& display) {
  const Session::Message& message = session.message();
  if (message.text.empty()) {
    ImGui::TextDisabled("%s", hint(session));
  } else {
    ImGui::TextColored(ImColor{message.is_error ? palette::bad : palette::good}, "%s",
                       message.text.c_str());
  }

  std::string place;
  if (display.pointer) {
    const Vec2 at = session.viewport.to_layer(*display.pointer, session.tools().active_parallax());
    place = std::to_string(std::lround(std::floor(at.x))) + ", " +
            std::to_string(std::lround(std::floor(at.y))) + "      ";
  }
  place += std::to_string(std::lround(session.viewport.zoom * 100)) + '%';
  const float end = ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x;
  const float start = end - ImGui::CalcTextSize(place.c_str()).x;
  if (ImGui::GetItemRectMax().x > start) return;
  ImGui::SameLine(start);
  ImGui::TextDisabled("%s", place.c_str());
}

}  // namespace editor
