#include "arguments.hpp"

#include <kiln/detail/values/values.hpp>

#include <algorithm>

namespace kiln::rooms::detail {
namespace {

using kiln::detail::Field;
using kiln::detail::Shape;
using kiln::detail::store;
using kiln::detail::Type;

constexpr std::string_view misfit = "arguments do not fit their prefab";

void store_rounded(const Type& type, std::byte* to, double number) {
  const bool is_signed = type.shape == Shape::signed_integer;
  const int bits = static_cast<int>(type.size * 8) - (is_signed ? 1 : 0);
  const double range = std::ldexp(1.0, std::min(bits, 53));  // a double counts no further
  const double whole = std::clamp(std::round(number), is_signed ? -range : 0, range - 1);
  store_unsigned(type, to, static_cast<std::uint64_t>(static_cast<std::int64_t>(whole)));
}

}  // namespace

Decoded::Decoded(const Type& type, std::byte* room, const Arguments& arguments, Vec2 at,
                 FunctionRef<Entity(std::uint32_t)> link)
    : type_{type}, value_{room}, in_{io::bytes_of(arguments.values)}, link_{link} {
  type.construct(room);
  read(type, room);
  in_.expect(in_.left() == 0, misfit);
  if (arguments.places_x) place(type, room, "x", at.x);
  if (arguments.places_y) place(type, room, "y", at.y);
  if (const Field* point = arguments.places_at ? find(type, "at") : nullptr) {
    in_.expect(point->type.script == nullptr, misfit);
    place(point->type, room + point->offset, "x", at.x);
    place(point->type, room + point->offset, "y", at.y);
  }
}

Decoded::~Decoded() {
  if (!type_.trivial) type_.destroy(value_);
}

void Decoded::read(const Type& type, std::byte* to) {
  switch (type.shape) {
    case Shape::boolean: store(to, in_.boolean()); break;
    case Shape::signed_integer:
    case Shape::unsigned_integer:
    case Shape::floating: store_unsigned(type, to, in_.number(type.size)); break;
    case Shape::enumeration: store_unsigned(type, to, in_.index(type.enumerators.size())); break;
    case Shape::entity: {
      const std::uint32_t number = in_.u32();
      store(to, number == 0 ? Entity{} : link_(number - 1));
      break;
    }
    default: type.has_items() ? read_items(type, to) : read_fields(type, to);
  }
}

void Decoded::read_items(const Type& type, std::byte* to) {
  const std::uint32_t count = in_.index(type.capacity + 1);
  refill(type, to, count).for_each([&](std::byte* item) { read(*type.element, item); });
}

void Decoded::read_fields(const Type& type, std::byte* to) {
  in_.expect(type.shape == Shape::record, misfit);
  for (std::uint32_t count = in_.index(type.fields.size() + 1); count > 0; --count) {
    const std::uint32_t index = in_.index(type.fields.size());
    if (!in_.good()) return;
    read(type.fields[index].type, to + type.fields[index].offset);
  }
}

const Field* Decoded::find(const Type& record, std::string_view name) {
  const auto found = std::ranges::find(record.fields, name, &Field::name);
  return in_.expect(found != record.fields.end(), misfit) ? &*found : nullptr;
}

void Decoded::place(const Type& record, std::byte* value, std::string_view name, float coordinate) {
  const Field* field = find(record, name);
  if (field == nullptr) return;
  const Type& type = field->type;
  std::byte* to = value + field->offset;
  if (type.shape == Shape::floating && type.size == sizeof(float)) {
    store(to, coordinate);
  } else if (type.shape == Shape::floating) {
    store(to, double{coordinate});
  } else if (type.is_integer()) {
    store_rounded(type, to, coordinate);
  } else {
    in_.expect(false, misfit);
  }
}

}  // namespace kiln::rooms::detail
