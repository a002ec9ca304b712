#include <kiln/detail/values/values.hpp>

namespace kiln::detail {

std::uint64_t load_unsigned(const Type& type, const std::byte* value) {
  switch (type.size) {
    case 1: return load<std::uint8_t>(value);
    case 2: return load<std::uint16_t>(value);
    case 4: return load<std::uint32_t>(value);
    default: return load<std::uint64_t>(value);
  }
}

void copy_persistent(const Type& type, std::byte* to, const std::byte* from) {
  if (!type.has_transients && type.trivial) {
    copy_bytes(to, from, type.size);
  } else if (!type.has_transients && type.assign != nullptr) {
    type.assign(to, from);
  } else if (type.shape == Shape::record) {
    for (const Field& field : type.fields) {
      if (!field.transient) copy_persistent(field.type, to + field.offset, from + field.offset);
    }
  } else {
    copy_bytes(to, from, type.shape == Shape::array ? 0 : sizeof(std::uint32_t));
    for (std::size_t index = 0; index < item_count(type, from); ++index) {
      const std::size_t offset = item_offset(type, index);
      copy_persistent(*type.element, to + offset, from + offset);
    }
  }
}

void remap_entities(const Type& type, std::byte* value, const Remap& map) {
  if (!type.has_entities) return;
  if (type.shape == Shape::entity) {
    const Entity renamed = map(load<Entity>(value));
    std::memcpy(value, &renamed, sizeof renamed);
  } else if (type.shape == Shape::record) {
    for (const Field& field : type.fields) remap_entities(field.type, value + field.offset, map);
  } else {
    for (std::size_t index = 0; index < item_count(type, value); ++index) {
      remap_entities(*type.element, value + item_offset(type, index), map);
    }
  }
}

}  // namespace kiln::detail
