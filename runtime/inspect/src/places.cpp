#include <kiln/detail/inspect/places.hpp>

#include <kiln/detail/entities/hiding.hpp>
#include <kiln/detail/inspect/census.hpp>
#include <kiln/detail/inspect/editing.hpp>
#include <kiln/detail/inspect/fields.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kiln::detail::inspect {
namespace {

const Field* field_named(const Type& record, std::string_view name) {
  const auto found = std::ranges::find(record.fields, name, &Field::name);
  return found == record.fields.end() ? nullptr : &*found;
}

/// What stands before the first dot, and what follows it.
std::pair<std::string_view, std::string_view> split_path(std::string_view path) {
  const std::size_t dot = path.find('.');
  return {path.substr(0, dot), dot == std::string_view::npos ? "" : path.substr(dot + 1)};
}

std::optional<PointField> usual_position(const ComponentInfo& component) {
  if (const auto point = PointField::find(component.type, "position")) return point;
  const std::string_view name = without_module(component.name);
  if (name != "Position" && name != "Transform") return {};
  if (const auto point = PointField::find(component.type, "")) return point;
  for (const Field& field : component.type.fields) {
    if (const auto point = PointField::find(component.type, field.name)) return point;
  }
  return {};
}

}  // namespace

std::optional<PointField> PointField::find(const Type& record, std::string_view path) {
  if (path.empty()) {
    const Field* x = field_named(record, "x");
    const Field* y = field_named(record, "y");
    if (x == nullptr || y == nullptr || !x->type.is_number() || !y->type.is_number()) return {};
    return PointField{x, y, 0};
  }
  const auto [name, rest] = split_path(path);
  const Field* field = field_named(record, name);
  std::optional<PointField> point = field != nullptr ? find(field->type, rest) : std::nullopt;
  if (point) point->offset += field->offset;
  return point;
}

Vec2 PointField::get(const std::byte* record) const {
  return {static_cast<float>(number_of(x->type, record + offset + x->offset)),
          static_cast<float>(number_of(y->type, record + offset + y->offset))};
}

void PointField::set(std::byte* record, Vec2 point) const {
  set_number(x->type, record + offset + x->offset, double{point.x});
  set_number(y->type, record + offset + y->offset, double{point.y});
}

std::optional<PointField> place_parameter(const Type& parameters) {
  for (const std::string_view path : {"at", "position", ""}) {
    if (const auto point = PointField::find(parameters, path)) return point;
  }
  return {};
}

Result<void> Places::use_field(const SchemaInfo& schema, std::string_view field) {
  body_half_ = find(schema, "collide::Body.half");
  body_offset_ = find(schema, "collide::Body.offset");
  positions_.clear();
  if (!field.empty()) {
    const std::optional<Source> named = find(schema, field);
    if (!named) return Error{"the position \"", field, "\" is no component or field with x and y"};
    positions_.push_back(*named);
    return {};
  }
  for (const Id id : by_name(schema.components)) {
    if (const auto point = usual_position(schema.components[id]))
      positions_.push_back({id, *point});
  }
  if (positions_.empty()) return Error{"no component is called Position, so name the position"};
  return {};
}

std::optional<Places::Source> Places::find(const SchemaInfo& schema, std::string_view field) {
  const auto [name, path] = split_path(field);
  for (Id id = 0; id < schema.components.size(); ++id) {
    if (schema.components[id].name != name) continue;
    if (const auto point = PointField::find(schema.components[id].type, path)) {
      return Source{id, *point};
    }
  }
  return {};
}

const Places::Source* Places::position_of(const Core& core, Slot slot) const {
  for (const Source& source : positions_) {
    if (core.components[source.component].present.test(slot)) return &source;
  }
  return nullptr;
}

std::optional<Box> Places::box_of(const Core& core, Slot slot) const {
  const auto read = [&](const Source& source) {
    const ComponentStore& store = core.components[source.component];
    return store.present.test(slot) ? source.field.get(store.value_of(slot)) : Vec2{};
  };
  const Source* position = position_of(core, slot);
  if (position == nullptr) return {};
  if (!body_half_ || !body_offset_) return Box{read(*position), {}};
  return Box{read(*position) + read(*body_offset_), read(*body_half_)};
}

std::vector<Slot> Places::around(const Core& core, Vec2 point, Vec2 scale, float reach) const {
  const auto length = [&](float x, float y) { return std::hypot(x * scale.x, y * scale.y); };
  std::vector<std::pair<float, Slot>> near;
  core.entities.alive().for_each([&](Slot slot) {
    const std::optional<Box> box = box_of(core, slot);
    if (!box || is_hidden(core, slot)) return;
    const Vec2 away = point - box->centre;
    const float to_edge = length(std::max(std::abs(away.x) - box->half.x, 0.0F),
                                 std::max(std::abs(away.y) - box->half.y, 0.0F));
    // A small thing comes before the large one that it stands on, and a whole before its parts.
    const bool is_child = core.lists[children_list].owner(slot) != none;
    const float rank = to_edge + length(away.x, away.y) / 4 + (is_child ? reach / 2 : 0);
    if (to_edge <= reach) near.emplace_back(rank, slot);
  });
  std::ranges::sort(near);
  std::vector<Slot> slots(near.size());
  std::ranges::transform(near, slots.begin(), &std::pair<float, Slot>::second);
  return slots;
}

void Places::move(Core& core, Slot slot, Vec2 to) const {
  if (const Source* position = position_of(core, slot)) {
    const auto set = [&](std::byte* value) {
      position->field.set(value, to);
      return true;
    };
    static_cast<void>(edit_component(core, position->component, slot, set));  // or else it stays
  }
}

}  // namespace kiln::detail::inspect
