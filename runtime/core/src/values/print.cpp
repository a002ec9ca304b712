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

std::int64_t load_signed(const Type& type, const std::byte* value) {
  const std::size_t unused_bits = 64 - type.size * 8;
  return static_cast<std::int64_t>(load_unsigned(type, value) << unused_bits) >> unused_bits;
}

std::ostream& print_enumerator(std::ostream& out, const Type& type, const std::byte* value) {
  const std::uint64_t number = load_unsigned(type, value);
  if (number < type.enumerators.size()) return out << type.enumerators[number];
  return out << type.name << '(' << number << ')';
}

std::ostream& print_items(std::ostream& out, const Type& type, const std::byte* value) {
  const Items items = items_of(type, value);
  out << '[';
  for (std::size_t index = 0; index < items.count; ++index) {
    print(out << (index == 0 ? "" : ", "), *type.element, items[index]);
  }
  return out << ']';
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
    case Shape::opaque: return out << '<' << type.name << '>';
    default:
      return type.is_record() ? print_fields(out, type, bytes) : print_items(out, type, bytes);
  }
}

}  // namespace detail
}  // namespace kiln
