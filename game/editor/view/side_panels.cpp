#include "panels.hpp"

#include "model/kinds.hpp"

#include <kiln/detail/gui.hpp>

#include <algorithm>
#include <array>

namespace editor {
namespace {

float height_of_rows(std::size_t count, std::size_t most) {
  return static_cast<float>(std::min(count, most)) * ImGui::GetTextLineHeightWithSpacing();
}

void label(const char* text) {
  ImGui::AlignTextToFramePadding();
  ImGui::TextDisabled("%s", text);
  ImGui::SameLine(ImGui::GetFontSize() * 4.8F);
  ImGui::SetNextItemWidth(-FLT_MIN);
}

bool button_if(bool enabled, const char* text) {
  ImGui::BeginDisabled(!enabled);
  const bool clicked = ImGui::Button(text);
  ImGui::EndDisabled();
  return clicked;
}

void layer_rows(Session& session, bool in_front) {
  Tools& tools = session.tools();
  const std::vector<Layer>& layers = session.document().layers();
  for (std::size_t index = layers.size(); index-- > 0;) {
    const Layer& layer = layers[index];
    if (layer.settings.in_front != in_front) continue;
    ImGui::PushID(static_cast<int>(index));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    if (bool shows = !tools.hidden_layers.contains(layer.id); ImGui::Checkbox("##shows", &shows)) {
      tools.hidden_layers.set(layer.id, !shows);
    }
    ImGui::PopStyleVar();
    ImGui::SameLine();
    const std::string count = std::to_string(layer.decorations.size());
    if (list_row(layer.settings.name, tools.active_layer() == index, count)) {
      tools.activate_layer(index);
    }
    ImGui::PopID();
  }
}

void layer_buttons(Session& session) {
  Tools& tools = session.tools();
  if (ImGui::Button("Add")) session.report(tools.add_layer());
  for (const auto& [text, direction] : {std::pair{"Raise", 1}, {"Lower", -1}}) {
    const auto active = tools.active_layer();
    const auto other = active ? tools.neighbour(*active, direction) : std::nullopt;
    ImGui::SameLine();
    if (button_if(other.has_value(), text)) {
      tools.activate_layer(*active);
      session.document().swap_layers(*active, *other);
    }
  }
  ImGui::SameLine();
  if (button_if(tools.active_layer().has_value(), "Delete")) {
    session.document().erase_layer(*tools.active_layer());
  }
}

void layer_fields(Session& session, std::size_t index) {
  const Layer& layer = session.document().layers()[index];
  LayerSettings settings = layer.settings;
  ImGui::PushID(static_cast<int>(layer.id.index));

  std::array<char, max_name_bytes + 1> name{};
  settings.name.copy(name.data(), max_name_bytes);
  label("Name");
  bool edited =
      ImGui::InputText("##name", name.data(), name.size(), ImGuiInputTextFlags_AutoSelectAll);
  settings.name = name.data();

  std::array parallax{settings.parallax.x, settings.parallax.y};
  label("Parallax");
  edited |= ImGui::DragFloat2("##parallax", parallax.data(), 0.01F, -max_parallax, max_parallax,
                              "%.2f", ImGuiSliderFlags_AlwaysClamp);
  if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
    ImGui::SetTooltip("1 moves with the room, less lies further off, and more is nearer.");
  }
  settings.parallax = {parallax[0], parallax[1]};

  edited |= ImGui::Checkbox("In front of the sprites", &settings.in_front);
  ImGui::PopID();

  if (!edited) return;
  if (session.report(session.document().set_layer(index, std::move(settings)))) {
    session.say({});
  } else {
    session.document().cancel();
  }
}

void decoration_fields(Session& session, Place place) {
  const Decoration& decoration = session.document().at(place);
  const Kind& kind = decoration.kind;
  const std::string name = kind.tileset + ' ' + std::to_string(kind.tile);
  if (find_tile(session.room(), kind) != nullptr) {
    ImGui::TextUnformatted(name.c_str());
  } else {
    wrapped_text(name + " is not in the map's tilesets", kiln::detail::palette::bad);
  }
  std::array at{decoration.pose.x, decoration.pose.y};
  label("At");
  if (ImGui::DragInt2("##at", at.data(), 0.25F)) {
    const Pose pose{at[0], at[1], decoration.pose.flip_x, decoration.pose.flip_y};
    session.document().set_poses({{place, pose}});
  }
}

void layer_choice(Session& session, const std::vector<Place>& selection) {
  const std::vector<Layer>& layers = session.document().layers();
  const std::size_t first = selection.front().layer;
  const bool same = first == selection.back().layer;
  label("Layer");
  if (!ImGui::BeginCombo("##layer", same ? layers[first].settings.name.c_str() : "several")) return;
  for (std::size_t index = layers.size(); index-- > 0;) {
    ImGui::PushID(static_cast<int>(index));
    if (list_row(layers[index].settings.name, same && index == first)) {
      session.report(session.tools().move_to_layer(index));
    }
    ImGui::PopID();
  }
  ImGui::EndCombo();
}

}  // namespace

void rooms_panel(Session& session) {
  heading("Rooms");
  const auto rooms = session.pack().rooms();
  ImGui::BeginChild("rooms", {0, height_of_rows(rooms.size(), 10)});
  ImGuiStorage& memory = *ImGui::GetStateStorage();
  for (const kiln::rooms::Room& room : rooms) {
    const bool current = &room == &session.room();
    const auto index = static_cast<int>(&room - rooms.data());
    const ImGuiID last_shown = ImGui::GetID("last shown");
    ImGui::PushID(index);
    if (list_row(room.name, current, session.is_unsaved(room) ? "unsaved" : "") && !current) {
      session.open_room(room);
    }
    ImGui::PopID();
    if (current && memory.GetInt(last_shown) != index) {
      if (!ImGui::IsItemVisible()) ImGui::SetScrollHereY();
      memory.SetInt(last_shown, index);
    }
  }
  ImGui::EndChild();
}

void layers_panel(Session& session) {
  heading("Layers");
  ImGui::BeginChild("layers", {0, height_of_rows(session.document().layers().size() + 1, 8)});
  layer_rows(session, true);
  ImGui::TextDisabled("· · ·  the game's sprites  · · ·");
  layer_rows(session, false);
  ImGui::EndChild();

  ImGui::BeginDisabled(!session.editable());
  layer_buttons(session);
  if (const auto active = session.tools().active_layer()) layer_fields(session, *active);
  ImGui::EndDisabled();
}

void selection_panel(Session& session) {
  const std::vector<Place> selection = session.tools().selection();
  if (selection.empty()) return;
  heading("Selection");
  ImGui::BeginDisabled(!session.editable());
  if (selection.size() == 1) {
    decoration_fields(session, selection.front());
  } else {
    ImGui::Text("%zu decorations", selection.size());
  }
  layer_choice(session, selection);
  ImGui::EndDisabled();
}

}  // namespace editor
