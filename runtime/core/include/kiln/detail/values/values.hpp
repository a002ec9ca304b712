// Operations on a value of any type, through its description. Only these know how values lie in
// memory.
#pragma once

#include <kiln/detail/values/type.hpp>

#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>

namespace kiln::detail {

template <class T>
T load(const std::byte* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

template <class T>
void store(std::byte* bytes, T value) {
  std::memcpy(bytes, &value, sizeof value);
}

/// The bits of a bool, a number or an enum, extended with zeros.
inline std::uint64_t load_unsigned(const Type& type, const std::byte* value) {
  switch (type.size) {
    case 1: return load<std::uint8_t>(value);
    case 2: return load<std::uint16_t>(value);
    case 4: return load<std::uint32_t>(value);
    default: return load<std::uint64_t>(value);
  }
}

/// Sets a bool, a number or an enum to the low bits of `bits`.
void store_unsigned(const Type& type, std::byte* value, std::uint64_t bits);

/// The items that a string or a sequence has in use. Resizing it may move them.
template <class Byte>
struct Items {
  Byte* first;
  std::size_t count;
  std::size_t stride;

  Byte* operator[](std::size_t index) const { return first + index * stride; }

  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t index = 0; index < count; ++index) visit((*this)[index]);
  }
};

template <class Byte>
Items<Byte> items_of(const Type& type, Byte* value) {
  const auto [first, count] = type.container->extent(type, value);
  return {const_cast<Byte*>(first), count, type.element->size};
}

/// `count` must be within the capacity. An array keeps all its items, and gives that many of them.
/// An item that comes into use has its default, unless it has been in use before and was not reset.
inline Items<std::byte> resize(const Type& type, std::byte* value, std::size_t count) {
  return {type.container->resize(type, value, count), count, type.element->size};
}

/// Gives a value its type's own default, in the place of any that a field gave it. An opaque value
/// stays as it is.
void reset(const Type& type, std::byte* value);

/// Resets the items that are in use, and then resizes.
inline Items<std::byte> refill(const Type& type, std::byte* value, std::size_t count) {
  items_of(type, value).for_each([&](std::byte* item) { reset(*type.element, item); });
  return resize(type, value, count);
}

std::string_view load_text(const Type& string, const std::byte* value);

/// The text must be within the capacity.
inline void store_text(const Type& string, std::byte* value, std::string_view text) {
  text.copy(reinterpret_cast<char*>(resize(string, value, text.size()).first), text.size());
}

/// A string or a sequence as a schema writes it, given the words for its items' type.
std::string spell_container(const Type& type, std::string_view element);

/// Assigns all but the transient fields.
void copy_persistent(const Type& type, std::byte* to, const std::byte* from);

/// Replaces each entity within a value by what `map` gives for it.
template <class Map>
void remap_entities(const Type& type, std::byte* value, const Map& map) {
  if (!type.has_entities) return;
  if (type.is_record()) {
    for (const Field& field : type.fields) remap_entities(field.type, value + field.offset, map);
  } else if (type.has_items()) {
    items_of(type, value).for_each([&](std::byte* item) {
      remap_entities(*type.element, item, map);
    });
  } else {
    store<Entity>(value, map(load<Entity>(value)));
  }
}

}  // namespace kiln::detail
