#include <kiln/detail/values/table.hpp>
#include <kiln/detail/values/values.hpp>

#include <iomanip>
#include <ostream>

namespace kiln {

std::ostream& operator<<(std::ostream& out, Entity entity) {
  if (!entity) return out << "null";
  return out << '#' << detail::Handle::slot(entity) << '.' << detail::Handle::generation(entity);
}

std::ostream& operator<<(std::ostream& out, Vec2 v) {
  return detail::print(out, detail::vec2_type, &v);
}

std::ostream& operator<<(std::ostream& out, ButtonState button) {
  return detail::print(out, detail::button_type, &button);
}

namespace detail {
namespace {

std::ostream& print_enumerator(std::ostream& out, const Type& type, const std::byte* value) {
  const std::size_t index = load_enumerator(type, value);
  if (index < type.enumerators.size()) return out << type.enumerators[index];
  out << type.name << '(';
  return (type.is_signed ? out << load_signed(type, value) : out << load_unsigned(type, value))
         << ')';
}

std::ostream& print_row(std::ostream& out, const Type& type, const std::byte* value) {
  const auto id = load<std::uint64_t>(value);
  if (id == 0) return out << "null";
  const std::string_view key = type.table().key_of(id);
  return key.empty() ? out << type.table().name() << '(' << id << ')' : out << key;
}

/// A struct prints its own name.
std::ostream& print_held(std::ostream& out, const Type& type, const std::byte* value) {
  const Held held = held_by(type, value);
  const std::string_view name = type.alternatives[held.index].name;
  if (held.type.is_record() && held.type.name == name) return print(out, held.type, held.value);
  return print(out << name << '(', held.type, held.value) << ')';
}

std::ostream& print_items(std::ostream& out, const Type& type, const std::byte* value) {
  const bool has_keys = type.key != nullptr;
  out << (has_keys ? '{' : '[');
  std::size_t index = 0;
  items_of(type, value).for_each([&](const std::byte* item) {
    out << (index == 0 ? "" : ", ");
    if (type.shape == Shape::enum_array) out << type.key->enumerators[index] << ": ";
    if (type.shape == Shape::map) {
      print(print(out, *type.key, item) << ": ", mapped_type(type), mapped_value(type, item));
    } else {
      print(out, *type.element, item);
    }
    ++index;
  });
  return out << (has_keys ? '}' : ']');
}

std::ostream& print_fields(std::ostream& out, const Type& type, const std::byte* value) {
  out << type.name << '{';
  for (const Field& field : type.fields) {
    out << (&field == type.fields.data() ? "" : ", ") << field.name << ": ";
    print(out, field.type, value + field.offset);
  }
  return out << '}';
}

}  // namespace

std::ostream& print(std::ostream& out, const Type& type, const void* value) {
  const auto* bytes = static_cast<const std::byte*>(value);
  switch (type.shape) {
    case Shape::boolean: return out << (load<bool>(bytes) ? "true" : "false");
    case Shape::signed_integer: return out << load_signed(type, bytes);
    case Shape::unsigned_integer: return out << load_unsigned(type, bytes);
    case Shape::floating:
      return out << (type.size == sizeof(float) ? double{load<float>(bytes)} : load<double>(bytes));
    case Shape::entity: return out << load<Entity>(bytes);
    case Shape::enumeration: return print_enumerator(out, type, bytes);
    case Shape::string: return out << std::quoted(load_text(type, bytes));
    case Shape::row: return print_row(out, type, bytes);
    case Shape::variant: return print_held(out, type, bytes);
    case Shape::optional: {
      const Items items = items_of(type, bytes);
      return items.count == 0 ? out << "null" : print(out, *type.element, items.first);
    }
    case Shape::opaque: return out << '<' << type.name << '>';
    default:
      return type.is_record() ? print_fields(out, type, bytes) : print_items(out, type, bytes);
  }
}

}  // namespace detail
}  // namespace kiln
