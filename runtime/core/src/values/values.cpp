#include <kiln/detail/values/values.hpp>

namespace kiln::detail {
namespace {

Container::Extent whole_extent(const Type& type, const std::byte* value) {
  return {value, type.capacity};
}

Container::Extent counted_extent(const Type& type, const std::byte* value) {
  return {value + type.layout.items_offset, load<std::uint32_t>(value + type.layout.count_offset)};
}

std::byte* keep_count(const Type& /*type*/, std::byte* value, std::size_t /*count*/) {
  return value;
}

std::byte* set_count(const Type& type, std::byte* value, std::size_t count) {
  store(value + type.layout.count_offset, static_cast<std::uint32_t>(count));
  return value + type.layout.items_offset;
}

std::byte* end_text(const Type& type, std::byte* value, std::size_t count) {
  std::byte* const letters = set_count(type, value, count);
  letters[count] = {};
  return letters;
}

}  // namespace

constinit const Container array_container{whole_extent, keep_count};
constinit const Container string_container{counted_extent, end_text};
constinit const Container vector_container{counted_extent, set_count};

void store_unsigned(const Type& type, std::byte* value, std::uint64_t bits) {
  switch (type.size) {
    case 1: store(value, static_cast<std::uint8_t>(bits)); break;
    case 2: store(value, static_cast<std::uint16_t>(bits)); break;
    case 4: store(value, static_cast<std::uint32_t>(bits)); break;
    default: store(value, bits);
  }
}

void reset(const Type& type, std::byte* value) {
  if (type.is_record()) {
    if (!type.trivial) type.destroy(value);
    type.construct(value);
  } else if (type.has_items()) {
    refill(type, value, 0);
  } else if (type.shape != Shape::opaque) {
    std::memset(value, 0, type.size);
  }
}

std::string_view load_text(const Type& string, const std::byte* value) {
  const Items letters = items_of(string, value);
  return {reinterpret_cast<const char*>(letters.first), letters.count};
}

std::string spell_container(const Type& type, std::string_view element) {
  std::string text{type.name};
  if (const auto at = text.find('N'); at != std::string::npos) {
    text.replace(at, 1, std::to_string(type.capacity));
  }
  if (const auto at = text.find('T'); at != std::string::npos) text.replace(at, 1, element);
  return text;
}

void copy_persistent(const Type& type, std::byte* to, const std::byte* from) {
  if (!type.has_transients && type.trivial) {
    copy_bytes(to, from, type.size);
  } else if (!type.has_transients && type.assign != nullptr) {
    type.assign(to, from);
  } else if (type.is_record()) {
    for (const Field& field : type.fields) {
      if (!field.transient) copy_persistent(field.type, to + field.offset, from + field.offset);
    }
  } else {
    const Items originals = items_of(type, from);
    const Items copies = resize(type, to, originals.count);
    for (std::size_t index = 0; index < originals.count; ++index) {
      copy_persistent(*type.element, copies[index], originals[index]);
    }
  }
}

}  // namespace kiln::detail
