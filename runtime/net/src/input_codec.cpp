#include "input_codec.hpp"

#include <kiln/detail/timeline/frame.hpp>
#include <kiln/detail/values/values.hpp>

#include <algorithm>
#include <cmath>

namespace kiln::detail::net {
namespace {

bool lacks_name(const Type& type, const std::byte* value) {
  return type.shape == Shape::enumeration &&
         load_enumerator(type, value) == type.enumerators.size();
}

/// Replaces the values that a game would not expect, and with which one peer could crash the rest.
void mend(const Type& type, std::byte* value) {
  if (type.is_record()) {
    for (const Field& field : type.fields) mend(field.type, value + field.offset);
  } else if (type.shape == Shape::map) {
    erase_items(type, value, [&](const std::byte* item) { return lacks_name(*type.key, item); });
    items_of(type, value).for_each([&](std::byte* item) {
      mend(mapped_type(type), mapped_value(type, item));
    });
  } else if (type.is_sequence() && !type.is_keyed()) {
    items_of(type, value).for_each([&](std::byte* item) { mend(*type.element, item); });
  } else if (type.shape == Shape::variant) {
    const Held held = held_by(type, value);
    mend(held.type, held.value);
  } else if (lacks_name(type, value)) {
    store_enumerator(type, value, 0);
  } else if (type.shape == Shape::floating) {
    const double number = type.size == sizeof(float) ? load<float>(value) : load<double>(value);
    if (!std::isfinite(number)) std::fill_n(value, type.size, std::byte{});
  }
}

}  // namespace

InputCodec::InputCodec(const SchemaInfo& schema)
    : type_{schema.input->type},
      values_{type_, 2},
      absent_(1 + timeline::frame_size(schema) / schema.input->players),
      idle_{absent_},
      entry_{absent_} {
  for (const Field& field : type_.fields) {
    if (field.name == "present" && field.type.shape == Shape::boolean) present_at_ = field.offset;
  }
  type_.construct(values_.at(0));
  type_.construct(values_.at(1));
  pack(values_.at(0), false, absent_);
  pack(values_.at(0), true, idle_);
}

void InputCodec::pack(std::byte* value, bool present, std::span<std::byte> entry) const {
  mend(type_, value);
  if (present_at_) store(value + *present_at_, present);
  entry.front() = static_cast<std::byte>(present);
  timeline::pack_input(type_, value, entry.subspan(1));
}

std::byte* InputCodec::unpack(ByteView entry) {
  timeline::unpack_input(type_, values_.at(1), entry.subspan(1));
  return values_.at(1);
}

void InputCodec::hold(const void* input) {
  const std::span part = std::span{entry_}.subspan(1);
  if (input != nullptr) timeline::pack_input(type_, static_cast<const std::byte*>(input), part);
  std::byte* const latest = unpack(input != nullptr ? entry_ : idle_);
  timeline::carry_presses(type_, latest, values_.at(0));
  copy_persistent(type_, values_.at(0), latest);
}

ByteView InputCodec::spend() {
  pack(values_.at(0), true, entry_);
  timeline::clear_presses_in(type_, values_.at(0));
  return entry_;
}

bool InputCodec::is_sound(ByteView entry) {
  if (!is_present(entry)) return std::ranges::equal(entry, absent_);
  pack(unpack(entry), true, entry_);
  return std::ranges::equal(entry, entry_);
}

void InputCodec::predict(ByteView entry, std::span<std::byte> next) {
  std::byte* const value = unpack(entry);
  timeline::clear_presses_in(type_, value);
  pack(value, is_present(entry), next);
}

}  // namespace kiln::detail::net
