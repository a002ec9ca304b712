#include <kiln/detail/timeline/frame.hpp>

#include <kiln/detail/values/values.hpp>

#include <algorithm>

namespace kiln::detail::timeline {
namespace {

using Count = std::uint32_t;

std::size_t packed_size(const Type& type) {
  if (type.has_items()) {
    return (type.is_resizable() ? sizeof(Count) : 0) + type.capacity * packed_size(*type.element);
  }
  std::size_t size = 0;
  if (type.shape == Shape::variant) {
    for (const Field& each : type.alternatives) size = std::max(size, packed_size(each.type));
    return sizeof(Count) + size;
  }
  if (!type.is_record()) return type.size;
  for (const Field& field : type.fields) size += packed_size(field.type);
  return size;
}

std::string layout_of(const Type& type) {
  if (type.has_items() || type.shape == Shape::variant) return spell_container(type, layout_of);
  if (type.shape == Shape::enumeration) return "enum" + std::to_string(type.size * 8);
  if (!type.is_record()) return std::string{type.name};
  std::string text = "{";
  for (const Field& field : type.fields) {
    if (text.size() > 1) text += ',';
    text.append(field.name).append(1, ':').append(layout_of(field.type));
  }
  return text + '}';
}

/// Gives the end of what it wrote. It skips the room of items that are not in use.
std::byte* pack(const Type& type, const std::byte* value, std::byte* to) {
  if (type.is_record()) {
    for (const Field& field : type.fields) to = pack(field.type, value + field.offset, to);
    return to;
  }
  if (type.shape == Shape::variant) {
    const Held held = held_by(type, value);
    store(to, static_cast<Count>(held.index));
    pack(held.type, held.value, to + sizeof(Count));
    return to + packed_size(type);
  }
  if (!type.has_items()) return std::copy_n(value, type.size, to);
  std::byte* const end = to + packed_size(type);
  const Items items = items_of(type, value);
  if (type.is_resizable()) {
    store(to, static_cast<Count>(items.count));
    to += sizeof(Count);
  }
  items.for_each([&](const std::byte* item) { to = pack(*type.element, item, to); });
  return end;
}

const std::byte* unpack(const Type& type, std::byte* value, const std::byte* from);

void unpack_items(const Type& type, std::byte* value, const std::byte* from) {
  std::size_t count = type.capacity;
  if (type.is_resizable()) {
    count = std::min<std::size_t>(count, load<Count>(from));
    from += sizeof(Count);
  }
  if (!type.is_keyed()) {
    resize(type, value, count).for_each([&](std::byte* item) {
      from = unpack(*type.element, item, from);
    });
    return;
  }
  reset(type, value);
  for (; count != 0; --count) {
    std::byte* const mapped =
        insert(type, value, [&](std::byte* key) { from = unpack(*type.key, key, from); });
    if (mapped != nullptr) from = unpack(mapped_type(type), mapped, from);
  }
}

const std::byte* unpack(const Type& type, std::byte* value, const std::byte* from) {
  if (type.is_record()) {
    for (const Field& field : type.fields) from = unpack(field.type, value + field.offset, from);
    return from;
  }
  const std::byte* const end = from + packed_size(type);
  if (type.shape == Shape::boolean) {
    store(value, *from != std::byte{});
  } else if (type.has_items()) {
    unpack_items(type, value, from);
  } else if (type.shape == Shape::variant) {
    const Held held =
        choose(type, value, std::min<std::size_t>(load<Count>(from), type.alternatives.size() - 1));
    unpack(held.type, held.value, from + sizeof(Count));
  } else {
    std::copy(from, end, value);
  }
  return end;
}

template <class Visit>
void for_each_player(const Core& core, Visit visit) {
  const InputInfo* const input = core.schema.input;
  if (input == nullptr) return;
  for (Id player = 0; player < input->players; ++player) visit(input->type, core.inputs.at(player));
}

}  // namespace

std::size_t frame_size(const SchemaInfo& schema) {
  return schema.input == nullptr ? 0 : schema.input->players * packed_size(schema.input->type);
}

std::string frame_layout(const SchemaInfo& schema) {
  if (schema.input == nullptr) return {};
  return std::to_string(schema.input->players) + '*' + layout_of(schema.input->type);
}

void pack_frame(const Core& core, std::span<std::byte> frame) {
  std::ranges::fill(frame, std::byte{});
  std::byte* to = frame.data();
  for_each_player(core, [&](const Type& type, std::byte* value) { to = pack(type, value, to); });
}

void unpack_frame(Core& core, Frame frame) {
  const std::byte* from = frame.data();
  for_each_player(core,
                  [&](const Type& type, std::byte* value) { from = unpack(type, value, from); });
}

void clear_presses(Core& core) { for_each_player(core, clear_presses_in); }

void pack_input(const Type& type, const std::byte* value, std::span<std::byte> part) {
  std::ranges::fill(part, std::byte{});
  pack(type, value, part.data());
}

void unpack_input(const Type& type, std::byte* value, Frame part) {
  unpack(type, value, part.data());
}

void clear_presses_in(const Type& type, std::byte* value) {
  if (is_button(type)) {
    store(value + offsetof(ButtonState, pressed), false);
  } else if (type.is_record()) {
    for (const Field& field : type.fields) clear_presses_in(field.type, value + field.offset);
  } else if (type.is_sequence()) {
    items_of(type, value).for_each([&](std::byte* item) { clear_presses_in(*type.element, item); });
  } else if (type.shape == Shape::variant) {
    const Held held = held_by(type, value);
    clear_presses_in(held.type, held.value);
  }
}

void carry_presses(const Type& type, std::byte* to, const std::byte* from) {
  if (is_button(type)) {
    as<ButtonState>(to).pressed |= load<ButtonState>(from).pressed;
  } else if (type.is_record()) {
    for (const Field& field : type.fields) {
      carry_presses(field.type, to + field.offset, from + field.offset);
    }
  } else if (type.shape == Shape::map) {
    items_of(type, to).for_each([&](std::byte* item) {
      const std::byte* const before = find_key(type, from, item);
      if (before != nullptr) carry_presses(mapped_type(type), mapped_value(type, item), before);
    });
  } else if (type.is_sequence() && !type.is_keyed()) {
    const Items items = items_of(type, to);
    const Items before = items_of(type, from);
    for (std::size_t index = 0; index < std::min(items.count, before.count); ++index) {
      carry_presses(*type.element, items[index], before[index]);
    }
  } else if (type.shape == Shape::variant) {
    const Held held = held_by(type, to);
    const Held before = held_by(type, from);
    if (held.index == before.index) carry_presses(held.type, held.value, before.value);
  }
}

void write_changes(io::ByteWriter& out, Frame before, Frame frame) {
  std::size_t done = 0;
  for (std::size_t first = 0; first < frame.size(); ++first) {
    if (frame[first] == before[first]) continue;
    std::size_t end = first + 1;
    while (end < frame.size() && frame[end] != before[end]) ++end;
    out.put_varint(end - first);
    out.put_varint(first - done);
    out.put_bytes(frame.subspan(first, end - first));
    first = done = end;
  }
  out.put_varint(0);
}

void read_changes(io::ByteReader& in, std::span<std::byte> frame) {
  for (std::uint64_t length = in.get_varint(); length != 0; length = in.get_varint()) {
    const std::uint64_t skipped = in.get_varint();
    if (!in.expect(skipped + length <= frame.size(), "a change lies outside the input")) return;
    std::ranges::copy(in.take(length), frame.subspan(static_cast<std::size_t>(skipped)).begin());
    frame = frame.subspan(static_cast<std::size_t>(skipped + length));
  }
}

}  // namespace kiln::detail::timeline
