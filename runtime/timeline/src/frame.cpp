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

}  // namespace kiln::detail::timeline
