#include <kiln/detail/values/values.hpp>

#include <kiln/detail/values/table.hpp>

#include <algorithm>
#include <cmath>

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

/// Keeps the entries whose keys stay, so that their transient fields do.
void copy_entries(const Type& map, std::byte* to, const std::byte* from) {
  erase_items(map, to, [&](const std::byte* key) { return find_key(map, from, key) == nullptr; });
  items_of(map, from).for_each([&](const std::byte* item) {
    std::byte* const value =
        insert(map, to, [&](std::byte* key) { copy_persistent(*map.key, key, item); });
    copy_persistent(mapped_type(map), value, mapped_value(map, item));
  });
}

bool is_nan(const Type& type, const std::byte* value) {
  if (type.shape != Shape::floating) return false;
  return type.size == sizeof(float) ? std::isnan(load<float>(value))
                                    : std::isnan(load<double>(value));
}

bool same_items(const Type& type, const std::byte* a, const std::byte* b,
                FunctionRef<bool(Entity, Entity)> same_entity) {
  const Items first = items_of(type, a);
  const Items second = items_of(type, b);
  bool same = first.count == second.count;
  if (first.walk == nullptr) {
    for (std::size_t index = 0; same && index < first.count; ++index) {
      same = same_value(*type.element, first[index], second[index], same_entity);
    }
    return same;
  }
  first.for_each([&](const std::byte* item) {
    const std::byte* const other = same ? find_key(type, b, item) : nullptr;
    same = other != nullptr &&
           (type.shape == Shape::set ||
            same_value(mapped_type(type), mapped_value(type, item), other, same_entity));
  });
  return same;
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

std::int64_t load_signed(const Type& type, const std::byte* value) {
  const std::size_t unused_bits = 64 - type.size * 8;
  return static_cast<std::int64_t>(load_unsigned(type, value) << unused_bits) >> unused_bits;
}

std::uint64_t enumerator_bits(const Type& type, std::size_t index) {
  if (type.numbers == nullptr) return index;
  return load_unsigned(type, static_cast<const std::byte*>(type.numbers) + index * type.size);
}

std::size_t load_enumerator(const Type& type, const std::byte* value) {
  const std::uint64_t bits = load_unsigned(type, value);
  const std::size_t count = type.enumerators.size();
  if (type.numbers == nullptr) return bits < count ? static_cast<std::size_t>(bits) : count;
  std::size_t index = 0;
  while (index < count && enumerator_bits(type, index) != bits) ++index;
  return index;
}

void reset(const Type& type, std::byte* value) {
  if (type.is_record()) {
    if (!type.trivial) type.destroy(value);
    type.construct(value);
  } else if (type.is_keyed()) {
    erase_items(type, value, [](const std::byte* /*item*/) { return true; });
  } else if (type.has_items()) {
    refill(type, value, 0);
  } else if (type.shape == Shape::variant) {
    choose(type, value, 0);
  } else if (type.shape == Shape::enumeration) {
    store_enumerator(type, value, 0);
  } else if (type.shape != Shape::opaque) {
    std::memset(value, 0, type.size);
  }
}

Held<std::byte> choose(const Type& variant, std::byte* value, std::size_t index) {
  variant.choice->choose(value, index);
  const Held held = held_by(variant, value);
  if (!held.type.is_record()) reset(held.type, held.value);  // an enum's default may not be zero
  return held;
}

std::string_view load_text(const Type& string, const std::byte* value) {
  const Items letters = items_of(string, value);
  return {reinterpret_cast<const char*>(letters.first), letters.count};
}

std::string spell_container(const Type& type, std::string (*spell_part)(const Type&)) {
  std::string text;
  for (const char letter : type.name) {
    switch (letter) {
      case 'N': text += std::to_string(type.capacity); break;
      case 'K': text += spell_part(*type.key); break;
      case 'T':
        text += spell_part(type.shape == Shape::map ? mapped_type(type) : *type.element);
        break;
      default: text += letter;
    }
  }
  for (const Field& each : type.alternatives) {
    text.append(&each == type.alternatives.data() ? "<" : "; ").append(spell_part(each.type));
  }
  return type.alternatives.empty() ? text : text + '>';
}

std::string spell(const Type& type) {
  if (type.has_items() || type.shape == Shape::variant) return spell_container(type, spell);
  if (type.shape == Shape::row) return std::string{"row<"}.append(type.table().name()) + '>';
  if (is_button(type)) return "button";
  return std::string{type.name.empty() ? "vec2" : type.name};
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
  } else if (type.shape == Shape::variant) {
    const Held original = held_by(type, from);
    if (held_by(type, to).index != original.index) choose(type, to, original.index);
    copy_persistent(original.type, held_by(type, to).value, original.value);
  } else if (type.shape == Shape::map) {
    copy_entries(type, to, from);
  } else {
    const Items originals = items_of(type, from);
    const Items copies = resize(type, to, originals.count);
    for (std::size_t index = 0; index < originals.count; ++index) {
      copy_persistent(*type.element, copies[index], originals[index]);
    }
  }
}

bool same_value(const Type& type, const std::byte* a, const std::byte* b,
                FunctionRef<bool(Entity, Entity)> same_entity) {
  if (type.is_record()) {
    return std::ranges::all_of(type.fields, [&](const Field& field) {
      return field.transient ||
             same_value(field.type, a + field.offset, b + field.offset, same_entity);
    });
  }
  if (type.is_sequence()) return same_items(type, a, b, same_entity);
  switch (type.shape) {
    case Shape::string: return load_text(type, a) == load_text(type, b);
    case Shape::entity: return same_entity(load<Entity>(a), load<Entity>(b));
    case Shape::opaque: return true;
    case Shape::variant: {
      const Held first = held_by(type, a);
      const Held second = held_by(type, b);
      return first.index == second.index &&
             same_value(first.type, first.value, second.value, same_entity);
    }
    default:
      return load_unsigned(type, a) == load_unsigned(type, b) ||
             (is_nan(type, a) && is_nan(type, b));
  }
}

}  // namespace kiln::detail
