// What maps and sets have beyond other sequences: their keys decide the order of their items.
#pragma once

#include <kiln/detail/values/type.hpp>
#include <kiln/function_ref.hpp>

#include <cstddef>

namespace kiln::detail {

/// A set's item is a key, and a map's is a record of a key and a value. Call it through values.hpp.
struct Keyed {
  using Visit = FunctionRef<void(const std::byte* item)>;
  using Test = FunctionRef<bool(const std::byte* item)>;
  using WriteKey = FunctionRef<void(std::byte* key)>;

  void (*walk)(const std::byte* whole, Visit visit);  // null if the items are evenly spaced
  /// Gives the key's value in a map, the key in a set, or null.
  const std::byte* (*find)(const std::byte* whole, const std::byte* key);
  /// Gives the key's value, which may be new. It is null in a set, and if there is no room.
  std::byte* (*insert)(std::byte* whole, WriteKey write_key);
  void (*erase_if)(std::byte* whole, Test doomed);
};

/// For a container whose items only `Keyed::walk` can find.
template <class T>
inline constexpr Container scattered = {
    [](const Type& /*type*/, const std::byte* value) {
      return Container::Extent{value, as<T>(value).size()};
    },
    nullptr,
};

template <class T, bool parts_copy = true>
constexpr Type keyed_type(std::string_view form, Shape shape, const Container& container,
                          const Keyed& keyed, const Type& item, std::size_t capacity,
                          InlineLayout layout = {}) {
  Type type = container_type<T, parts_copy>(form, shape, container, item, capacity, layout);
  type.keyed = &keyed;
  type.key = shape == Shape::map ? &item.fields.front().type : &item;
  return type;
}

KILN_BEGIN_OFFSETS
template <class Entry, const Type& Key, const Type& Value>
inline constexpr Field entry_fields[] = {
    {"key", offsetof(Entry, first), Key},
    {"value", offsetof(Entry, second), Value},
};
KILN_END_OFFSETS

template <class Entry, const Type& Key, const Type& Value>
inline constexpr Type entry_type =
    record_type<Entry, Value.copyable>("entry", entry_fields<Entry, Key, Value>);

}  // namespace kiln::detail
