#include <kiln/detail/inspect/panel/spawner.hpp>

namespace kiln::detail::inspect {

std::string Spawner::chosen() const {
  return std::string{model_.core().schema.prefabs[prefab_].name};
}

void Spawner::draw(bool can_point) {
  const std::span<const PrefabInfo> prefabs = model_.core().schema.prefabs;
  if (prefabs.empty()) {
    dim_text("The schema has no prefabs.");
    return;
  }
  ImGui::SetNextItemWidth(-button_width("Create") - ImGui::GetStyle().ItemSpacing.x);
  if (ImGui::BeginCombo("##prefab", chosen().c_str(), ImGuiComboFlags_HeightLarge)) {
    close_on_escape();
    for (const Id id : by_name(prefabs)) {
      if (ImGui::Selectable(std::string{prefabs[id].name}.c_str(), id == prefab_)) prefab_ = id;
    }
    ImGui::EndCombo();
  }
  const Type& type = prefabs[prefab_].type;
  if (!parameters_ || &parameters_->type() != &type) parameters_.emplace(type);
  ImGui::SameLine();
  const Disabled locked{model_.is_online()};
  const bool pressed = ImGui::Button("Create");
  if (type.fields.empty()) dim_text("It has no parameters.");
  editor_.record(type, parameters_->value());
  if (can_point) wrapped("Click in the game to create it there.", dim());

  if (pressed) create({});
  if (!model_.selected()) return;
  ImGui::Separator();
  dim_text("Selected:");
  ImGui::SameLine();
  editor_.link_to(model_.selected());
}

void Spawner::create(std::optional<Vec2> at) {
  const Result<Entity> made = model_.spawn(prefab_, *parameters_, at);
  if (editor_.check(made)) model_.select(*made);
}

}  // namespace kiln::detail::inspect
