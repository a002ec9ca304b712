// Operations on a value of any type, through its description. Only these know how values lie in
// memory.
#pragma once

#include <kiln/detail/values/keyed.hpp>
#include <kiln/detail/values/type.hpp>
#include <kiln/function_ref.hpp>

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

/// The bits of an integer or an enum, extended with their sign.
std::int64_t load_signed(const Type& type, const std::byte* value);

/// The bits of the enum's value at that place in its declaration.
std::uint64_t enumerator_bits(const Type& type, std::size_t index);

/// The place of an enum's value in its declaration, or the number of values if it has no name.
std::size_t load_enumerator(const Type& type, const std::byte* value);

inline void store_enumerator(const Type& type, std::byte* value, std::size_t index) {
  store_unsigned(type, value, enumerator_bits(type, index));
}

/// The items that a string or a sequence has in use. Changing their number may move them. Nothing
/// may be written to a key.
template <class Byte>
struct Items {
  Byte* first;  // with `walk`, the whole container
  std::size_t count;
  std::size_t stride;
  void (*walk)(const std::byte*, Keyed::Visit) = nullptr;  // if they are not evenly spaced

  /// With `walk`, this takes as long as visiting them all.
  Byte* operator[](std::size_t index) const {
    if (walk == nullptr) return first + index * stride;
    Byte* found = nullptr;
    for_each([&](Byte* item) { found = index-- == 0 ? item : found; });
    return found;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    if (walk != nullptr) {
      walk(first, [&](const std::byte* item) { visit(const_cast<Byte*>(item)); });
      return;
    }
    for (std::size_t index = 0; index < count; ++index) visit(first + index * stride);
  }
};

template <class Byte>
Items<Byte> items_of(const Type& type, Byte* value) {
  const auto [first, count] = type.container->extent(type, value);
  return {const_cast<Byte*>(first), count, type.element->size,
          type.keyed != nullptr ? type.keyed->walk : nullptr};
}

/// Not for a map or a set. `count` must be within the capacity. An array keeps all its items, and
/// gives that many of them.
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

/// A map's item starts with its key. These are of the value that follows it.
inline const Type& mapped_type(const Type& map) { return map.element->fields.back().type; }

template <class Byte>
Byte* mapped_value(const Type& map, Byte* item) {
  return item + map.element->fields.back().offset;
}

/// The key's value in a map, or null. In a set it only tells whether the key is there.
inline const std::byte* find_key(const Type& type, const std::byte* whole, const std::byte* key) {
  return type.keyed->find(whole, key);
}

/// Adds to a map or a set the key that `write_key` makes, unless it is there. Gives its value in a
/// map that had room, and else null.
inline std::byte* insert(const Type& type, std::byte* whole, Keyed::WriteKey write_key) {
  return type.keyed->insert(whole, write_key);
}

inline void erase_items(const Type& type, std::byte* whole, Keyed::Test doomed) {
  type.keyed->erase_if(whole, doomed);
}

/// What a variant holds.
template <class Byte>
struct Held {
  std::size_t index;
  const Type& type;
  Byte* value;
};

template <class Byte>
Held<Byte> held_by(const Type& variant, Byte* value) {
  const auto [index, held] = variant.choice->held(value);
  return {index, variant.alternatives[index].type, const_cast<Byte*>(held)};
}

/// Makes a variant hold that alternative, with its type's default.
Held<std::byte> choose(const Type& variant, std::byte* value, std::size_t index);

std::string_view load_text(const Type& string, const std::byte* value);

/// The text must be within the capacity.
inline void store_text(const Type& string, std::byte* value, std::string_view text) {
  text.copy(reinterpret_cast<char*>(resize(string, value, text.size()).first), text.size());
}

/// A string, a sequence or a variant as a schema writes it, given the words for the types in it.
std::string spell_container(const Type& type, std::string (*spell_part)(const Type&));

/// Any type as a schema writes it.
std::string spell(const Type& type);

/// Assigns all but the transient fields.
void copy_persistent(const Type& type, std::byte* to, const std::byte* from);

/// Whether `hash()` would see no difference between two values. It asks `same_entity` about each
/// pair of entities, since only a world knows which are alive.
bool same_value(const Type& type, const std::byte* a, const std::byte* b,
                FunctionRef<bool(Entity, Entity)> same_entity);

/// Calls `visit` with the address of each entity within a value, in transient fields too.
template <class Byte, class Visit>
void for_each_entity(const Type& type, Byte* value, const Visit& visit) {
  if (!type.has_entities) return;
  if (type.is_record()) {
    for (const Field& field : type.fields) for_each_entity(field.type, value + field.offset, visit);
  } else if (type.has_items()) {
    items_of(type, value).for_each([&](Byte* item) {
      for_each_entity(*type.element, item, visit);
    });
  } else if (type.shape == Shape::variant) {
    const Held held = held_by(type, value);
    for_each_entity(held.type, held.value, visit);
  } else {
    visit(value);
  }
}

/// Replaces each entity within a value by what `map` gives for it.
template <class Map>
void remap_entities(const Type& type, std::byte* value, const Map& map) {
  for_each_entity(type, value, [&](std::byte* at) { store<Entity>(at, map(load<Entity>(at))); });
}

}  // namespace kiln::detail
