// Operations on a value of any type, through its table of fields.
#pragma once

#include <kiln/compaction.hpp>
#include <kiln/detail/values/type.hpp>

#include <cstddef>
#include <cstring>

namespace kiln::detail {

template <class T>
T load(const std::byte* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

/// The bits of a bool, an integer or an enum, extended with zeros.
std::uint64_t load_unsigned(const Type& type, const std::byte* value);

/// How many items a string, an array or a vector has in use.
inline std::size_t item_count(const Type& type, const std::byte* value) {
  return type.shape == Shape::array ? type.capacity : load<std::uint32_t>(value);
}

inline std::size_t item_offset(const Type& type, std::size_t index) {
  return type.items_offset + index * type.element->size;
}

/// Assigns all but the transient fields.
void copy_persistent(const Type& type, std::byte* to, const std::byte* from);

void remap_entities(const Type& type, std::byte* value, const Remap& map);

}  // namespace kiln::detail
