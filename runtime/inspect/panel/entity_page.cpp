#include <kiln/detail/inspect/panel/entity_page.hpp>

#include <vector>

namespace kiln::detail::inspect {

void EntityPage::draw() {
  if (model_.trail().origin() == nullptr) return;
  heading(model_.selected());
  const Entity entity = model_.selected();  // The heading's buttons may have changed it.
  if (!entity && model_.trail().origin() != nullptr) {
    wrapped("It is not alive at this tick. Rewind to see it.", dim());
  }
  if (!entity) return;
  ImGui::BeginChild("page");
  addition(entity);
  flags(entity);
  components(entity);
  lists(entity);
  messages(entity);
  ImGui::EndChild();
}

void EntityPage::heading(Entity entity) {
  Trail& trail = model_.trail();
  const Origin origin = *trail.origin();
  if (arrow_button("back", ImGuiDir_Left, trail.can_go_back(), "The entity before"))
    trail.go_back();
  ImGui::SameLine(0, 2);
  if (arrow_button("forward", ImGuiDir_Right, trail.can_go_forward(), "The entity after")) {
    trail.go_forward();
  }
  ImGui::SameLine();
  text(name_of(model_.core().schema, origin), entity ? accent() : dim());
  if (origin.guessed)
    tooltip("Its prefab was not recorded, so this is a guess from its components.");
  if (entity) actions(entity);
  if (cross_button("Close this page")) trail.leave();
}

void EntityPage::actions(Entity entity) {
  ImGui::SameLine();
  dim_text(handle_text(entity));
  if (model_.is_online()) return;
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  to_line_end(button_width("Add...") + button_width("Destroy") + button_width(cross) + 2 * gap);
  if (ImGui::Button("Add...")) ImGui::OpenPopup("add");
  offer_components(entity);
  ImGui::SameLine();
  if (ImGui::Button("Destroy")) model_.destroy(entity);
}

void EntityPage::offer_components(Entity entity) {
  if (!ImGui::BeginPopup("add")) return;
  close_on_escape();
  const Core& core = model_.core();
  for (const Id id : by_name(core.schema.components)) {
    const ComponentInfo& info = core.schema.components[id];
    if (has(core, id, entity)) continue;
    const bool is_flag = !core.components[id].has_values();
    const char* note = is_flag ? "flag" : info.hooks != none ? "hooks" : nullptr;
    if (!ImGui::MenuItem(std::string{info.name}.c_str(), note)) continue;
    adding_ = id;
    draft_.emplace(info.type);
  }
  ImGui::EndPopup();
}

/// A component is filled in first, so that neither a hook nor a system sees it half made.
void EntityPage::addition(Entity entity) {
  if (!draft_) return;
  bool add = draft_->type().fields.empty();
  bool close = add;
  if (!add) {
    const Scope scope{"addition"};
    text("New " + std::string{model_.core().schema.components[adding_].name}, good());
    editor_.record(draft_->type(), draft_->value());
    add = ImGui::Button("Add it");
    ImGui::SameLine();
    close = ImGui::Button("Cancel");
    ImGui::Separator();
  }
  if (add) close |= editor_.check(model_.add(entity, adding_, *draft_));
  if (close) draft_.reset();
}

void EntityPage::flags(Entity entity) {
  const Core& core = model_.core();
  const Disabled locked{model_.is_online()};
  float room = 0;
  for (const Id id : components_of(core, Handle::slot(entity))) {
    const ComponentInfo& info = core.schema.components[id];
    if (core.components[id].has_values()) continue;
    const std::string label = std::string{info.name} + " " + cross;
    const float width = button_width(label.c_str()) + ImGui::GetStyle().ItemSpacing.x;
    if (width <= room) {
      ImGui::SameLine();
    } else {
      room = ImGui::GetContentRegionAvail().x;
    }
    room -= width;
    if (ImGui::SmallButton(label.c_str())) model_.remove(entity, id);
    tooltip("Remove this flag");
  }
}

void EntityPage::components(Entity entity) {
  const Core& core = model_.core();
  for (const Id id : components_of(core, Handle::slot(entity))) {
    const ComponentInfo& info = core.schema.components[id];
    if (!core.components[id].has_values()) continue;
    const Scope scope{id};
    constexpr auto style = ImGuiTreeNodeFlags_DefaultOpen | allow_overlap;
    const bool open = ImGui::CollapsingHeader(std::string{info.name}.c_str(), style);
    if (!model_.is_online() && cross_button("Remove this component")) {
      model_.remove(entity, id);
    } else if (open && has(core, id, entity)) {
      const auto edit = [&](std::byte* value) { return editor_.record(info.type, value); };
      if (const Result<void> done = model_.edit(entity, id, edit); !done) editor_.check(done);
    }
  }
}

void EntityPage::lists(Entity entity) {
  if (!ImGui::CollapsingHeader("Lists", ImGuiTreeNodeFlags_DefaultOpen)) return;
  Core& core = model_.core();
  if (!ImGui::BeginTable("lists", 2, ImGuiTableFlags_SizingStretchSame)) return;
  ImGui::TableSetupColumn("name", 0, 0.36F);
  ImGui::TableSetupColumn("value", 0, 0.64F);
  for (Id id = 0; id < core.lists.size(); ++id) {
    const Scope scope{id};
    const std::string name{core.schema.lists[id].name};
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    text("in " + name + " of");
    ImGui::TableNextColumn();
    if (Entity owner = owner_of(core, id, entity); editor_.reference(owner)) {
      editor_.check(model_.link(id, owner, entity));
    }

    std::vector<Slot> members;
    core.lists[id].for_each_member(Handle::slot(entity),
                                   [&](Slot slot) { members.push_back(slot); });
    if (members.empty()) continue;
    ImGui::TableNextColumn();
    text("its " + name);
    ImGui::TableNextColumn();
    const float lines = static_cast<float>(std::min<std::size_t>(members.size(), 8));
    ImGui::BeginChild("members", {0, lines * ImGui::GetTextLineHeightWithSpacing()});
    visible_rows(members.size(),
                 [&](std::size_t index) { editor_.link_to(core.entities.handle(members[index])); });
    ImGui::EndChild();
  }
  ImGui::EndTable();
}

void EntityPage::messages(Entity entity) {
  for (const Inbox& inbox : model_.core().inboxes) {
    inbox.for_each(Handle::slot(entity), [&](const std::byte* message) {
      wrapped("waiting: " + text_of(inbox.info().type, message), dim());
    });
  }
}

}  // namespace kiln::detail::inspect
