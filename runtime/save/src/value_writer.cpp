#include "value_writer.hpp"

#include <kiln/detail/values/table.hpp>
#include <kiln/detail/values/values.hpp>

#include <cstring>

namespace kiln::detail::save {
namespace {

using Originals = const Run<const std::byte>&;

template <class Bits, class Settle>
void gather(Originals values, std::byte* to, std::size_t stride, Settle settle) {
  values.for_each([&](const std::byte* value) {
    const Bits bits = settle(load<Bits>(value));
    std::memcpy(to, &bits, sizeof bits);
    to += stride;
  });
}

template <class Bits>
void gather(Originals values, std::byte* to, std::size_t stride) {
  gather<Bits>(values, to, stride, [](Bits bits) { return bits; });
}

/// Processors disagree on the sign and payload of a NaN, so all are saved as the same one.
template <class Bits, Bits infinity, Bits nan>
void gather_floats(Originals values, std::byte* to, std::size_t stride) {
  gather<Bits>(values, to, stride,
               [](Bits bits) { return (bits & (~Bits{0} >> 1)) > infinity ? nan : bits; });
}

/// For a type whose saved size is fixed, in which every sequence is an array. The saved values lie
/// `stride` apart.
void pack(const Type& type, Originals values, std::byte* to, std::size_t stride) {
  if (type.is_record()) {
    std::size_t packed = 0;
    for (const Field& field : type.fields) {
      if (field.transient) continue;
      pack(field.type, values.at_offset(field.offset), to + packed, stride);
      packed += field.type.saved_size;
    }
    for (std::size_t index = 0; packed == 0 && index < values.size(); ++index)
      to[index * stride] = {};
  } else if (type.is_sequence()) {
    for (std::size_t index = 0; index < type.capacity; ++index) {
      pack(*type.element, values.at_offset(index * type.element->size),
           to + index * type.element->saved_size, stride);
    }
  } else if (type.shape == Shape::floating && type.size == sizeof(float)) {
    gather_floats<std::uint32_t, 0x7F80'0000, 0x7FC0'0000>(values, to, stride);
  } else if (type.shape == Shape::floating) {
    gather_floats<std::uint64_t, 0x7FF0'0000'0000'0000, 0x7FF8'0000'0000'0000>(values, to, stride);
  } else {
    switch (type.size) {
      case 1: gather<std::uint8_t>(values, to, stride); break;
      case 2: gather<std::uint16_t>(values, to, stride); break;
      case 4: gather<std::uint32_t>(values, to, stride); break;
      default: gather<std::uint64_t>(values, to, stride);
    }
  }
}

/// Its top bit is set if the word could be a NaN, or the upper half of one.
KILN_INLINE std::uint32_t nan_sign(std::uint32_t word) {
  return (word & 0x7F80'0000) + 0x0080'0000;
}

bool copy_block(const std::byte* __restrict from, std::byte* __restrict to, std::size_t size) {
  std::uint32_t signs = 0;
  for (std::size_t at = 0; at < block_size * size; at += sizeof signs) {
    const auto word = load<std::uint32_t>(from + at);
    std::memcpy(to + at, &word, sizeof word);
    signs |= nan_sign(word);
  }
  return (signs >> 31) == 0;
}

template <std::size_t Size>
bool copy_each(Originals values, std::byte* to) {
  std::uint32_t signs = 0;
  values.for_each([&](const std::byte* value) {
    for (std::size_t at = 0; at < Size; at += sizeof signs)
      signs |= nan_sign(load<std::uint32_t>(value + at));
    std::memcpy(std::exchange(to, to + Size), value, Size);
  });
  return (signs >> 31) == 0;
}

/// The quick way, for values that are saved as they are. False if they still have to be packed.
bool copy_whole(const Type& type, Originals values, std::byte* to) {
  if (!type.saved_as_is || type.alignment < alignof(float)) return false;
  if (values.members == full_word) return copy_block(values.first, to, type.size);
  switch (type.size) {
    case 8: return copy_each<8>(values, to);
    case 12: return copy_each<12>(values, to);
    case 16: return copy_each<16>(values, to);
    default: return false;
  }
}

/// A row that its table does not know has no key, so it keeps its id.
void write_row(io::ByteWriter& out, const Type& type, std::uint64_t id) {
  const std::string_view key = id != 0 ? type.table().key_of(id) : "";
  out.put_text(key);
  if (key.empty()) out.put(id);
}

void write_parts(io::ByteWriter& out, const Type& type, const std::byte* value) {
  if (type.is_record()) {
    for (const Field& field : type.fields) {
      if (!field.transient) write_values(out, field.type, {value + field.offset});
    }
    return;
  }
  if (type.shape == Shape::variant) {
    const Held held = held_by(type, value);
    out.put_count(held.index);
    write_values(out, held.type, {held.value});
    return;
  }
  if (type.shape == Shape::row) {
    write_row(out, type, load<std::uint64_t>(value));
    return;
  }
  const Items items = items_of(type, value);
  if (type.is_resizable()) out.put_count(items.count);
  if (type.element->saved_size != 0 && out.is_counting()) {
    out.count(items.count * type.element->saved_size);
  } else if (items.walk != nullptr) {
    items.for_each([&](const std::byte* item) { write_values(out, *type.element, {item}); });
  } else if (type.element == &u8_type) {
    out.put_bytes(items.first, items.count);
  } else {
    for_each_run(items, [&](Originals run) { write_values(out, *type.element, run); });
  }
}

}  // namespace

void write_values(io::ByteWriter& out, const Type& type, const Run<const std::byte>& values) {
  if (type.saved_size != 0 && out.is_counting()) {
    out.count(values.size() * type.saved_size);
  } else if (type.saved_size != 0 && type.saved_size * block_size <= io::ByteWriter::chunk_size) {
    std::byte* const to = out.claim(values.size() * type.saved_size);
    if (!copy_whole(type, values, to)) pack(type, values, to, type.saved_size);
  } else {
    values.for_each([&](const std::byte* value) { write_parts(out, type, value); });
  }
}

}  // namespace kiln::detail::save
