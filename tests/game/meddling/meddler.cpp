#include "meddler.hpp"

#include <kiln/detail/inspect/census.hpp>

#include <array>
#include <vector>

namespace meddling {

namespace inspect = detail::inspect;
using detail::Id, detail::Shape, detail::Type, kiln::Entity;

Meddler::Meddler(kiln::Timeline& timeline, std::uint64_t seed) : model_{timeline, 0}, dice_{seed} {
  model_.places().use_field(model_.core().schema, {}).value();
  model_.on_change = [this](std::string_view /*reason*/) { ++edits_; };
}

void Meddler::meddle() {
  const detail::Core& core = model_.core();
  const Entity entity = any_entity();
  const std::uint32_t choice = below(16);
  if (choice < 5 || !entity) {
    spawn(entity);
  } else if (choice < 7) {
    model_.destroy(entity);
  } else if (choice == 7) {
    edit_resource();
  } else if (choice == 8) {
    switch_system();
  } else if (choice == 9) {
    add(entity);
  } else if (choice == 10) {
    const Id list = below(core.lists.size());
    static_cast<void>(model_.link(list, below(4) == 0 ? Entity{} : any_entity(), entity));
  } else if (const auto held = inspect::components_of(core, detail::Handle::slot(entity));
             !held.empty()) {
    const Id component = held[below(held.size())];
    choice < 14 ? model_.remove(entity, component) : edit_component(entity, component);
  }
}

/// Chooses by component first, so that the one hero is met about as often as the many bushes.
Entity Meddler::any_entity() {
  const detail::Core& core = model_.core();
  const Id component = below(core.components.size());
  std::vector<Entity> all;
  std::vector<Entity> holders;
  for (detail::Slot slot = 0; slot < core.entities.touched_blocks() * detail::block_size; ++slot) {
    const Entity entity = core.entities.handle(slot);
    if (!core.entities.is_alive(entity)) continue;
    all.push_back(entity);
    if (has(core, component, entity)) holders.push_back(entity);
  }
  const std::vector<Entity>& among = holders.empty() ? all : holders;
  return among.empty() ? Entity{} : among[below(among.size())];
}

void Meddler::spawn(Entity near) {
  const detail::Core& core = model_.core();
  const Id prefab = below(core.schema.prefabs.size());
  const inspect::Draft parameters{core.schema.prefabs[prefab].type};
  if (below(2) == 0) scramble(parameters.type(), parameters.value());
  const auto box = near ? model_.places().box_of(core, detail::Handle::slot(near)) : std::nullopt;
  static_cast<void>(
      model_.spawn(prefab, parameters, box ? std::optional{box->centre} : std::nullopt));
}

void Meddler::add(Entity entity) {
  const detail::Core& core = model_.core();
  const Id component = below(core.components.size());
  if (has(core, component, entity)) return;
  static_cast<void>(
      model_.add(entity, component, inspect::Draft{core.schema.components[component].type}));
}

void Meddler::edit_component(Entity entity, Id component) {
  const detail::Core& core = model_.core();
  if (!core.components[component].has_values()) return;
  static_cast<void>(model_.edit(entity, component, [&](std::byte* value) {
    scramble(core.schema.components[component].type, value);
    return true;
  }));
}

void Meddler::edit_resource() {
  detail::Core& core = model_.core();
  if (core.resources.size() == 0) return;
  const Id resource = below(core.resources.size());
  scramble(core.schema.resources[resource].type, core.resources[resource].at(0));
  model_.note_edit();
}

/// At most one is off at a time, so that the game goes on.
void Meddler::switch_system() {
  const detail::Core& core = model_.core();
  const Id off = below(core.switched_off.size() * 2);
  for (Id id = 0; id < core.switched_off.size(); ++id) {
    if (core.switched_off[id] != (id == off)) model_.switch_system(id, id != off);
  }
}

void Meddler::scramble(const Type& type, std::byte* value) {
  constexpr std::array numbers{0.0, 1.0, -1.0, 2.0, 7.0, 100.0, -100.0, 30'000.0};
  if (type.is_record()) {
    // The panel does not offer a routine's last field, which is its progress.
    const std::size_t count = type.fields.size() - (type.script != nullptr ? 1 : 0);
    if (count == 0) return;
    const detail::Field& field = type.fields[below(count)];
    scramble(field.type, value + field.offset);
  } else if (type.is_number()) {
    inspect::set_number(type, value, numbers.at(below(numbers.size())));
  } else if (type.shape == Shape::boolean) {
    store_unsigned(type, value, below(2));
  } else if (type.shape == Shape::enumeration) {
    store_enumerator(type, value, below(type.enumerators.size()));
  } else if (type.shape == Shape::entity) {
    detail::store(value, below(4) == 0 ? Entity{} : any_entity());
  } else if (type.shape == Shape::string) {
    static_cast<void>(inspect::parse_into(type, value, below(2) == 0 ? "typo" : ""));
  } else if (type.is_sequence() && !type.is_keyed()) {
    scramble_sequence(type, value);
  }
}

void Meddler::scramble_sequence(const Type& type, std::byte* value) {
  const detail::Items items = items_of(type, value);
  const std::size_t index = below(items.count);
  const std::uint32_t choice = below(3);
  if (choice == 0 && inspect::can_append(type, value)) {
    inspect::append_item(type, value);
  } else if (choice == 1 && items.count != 0 && inspect::can_erase(type, value, index)) {
    inspect::erase_item(type, value, index);
  } else if (items.count != 0) {
    scramble(*type.element, items[index]);
  }
}

}  // namespace meddling
