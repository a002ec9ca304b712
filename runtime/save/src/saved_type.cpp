#include "saved_type.hpp"

#include <algorithm>
#include <bit>

namespace kiln::detail::save {
namespace {

void read_number_size(Input& in, SavedType& type) {
  type.size = in.get<std::uint8_t>();
  const std::size_t least = type.shape == Shape::floating ? sizeof(float) : 1;
  in.expect(std::has_single_bit(type.size) && type.size >= least && type.size <= sizeof(double),
            "a number has an impossible size");
}

void read_numbered_enumeration(Input& in, SavedType& type) {
  type.shape = Shape::enumeration;
  in.expect(in.get<std::uint8_t>() <= 1, "an enum is neither signed nor unsigned");
  read_number_size(in, type);
  type.names = in.get_names();
  while (type.numbers.size() < type.names.size() && in.good()) {
    const std::span<const std::byte> bits = in.take(type.size);
    copy_bytes(&type.numbers.emplace_back(), bits.data(), bits.size());
  }
}

void read_parts(Input& in, SavedType& type, std::size_t depth) {
  std::uint64_t size = 0;
  const auto read_part = [&] {
    const SavedType& part = type.parts.emplace_back(SavedType::read(in, depth + 1));
    type.varies |= part.varies;
    type.has_bools |= part.has_bools;
    size += part.size;
  };
  if (!type.is_sequence()) {
    for (auto left = in.get<std::uint32_t>(); left != 0 && in.good(); --left) {
      type.names.push_back(in.get_name());
      read_part();
    }
    if (type.parts.empty()) size = 1;  // so that no count can be larger than the file
  } else {
    in.count_name();
    read_part();
    if (!type.is_resizable()) size *= type.length;
  }
  in.expect(size <= max_size, "a type is too large");
  type.size = type.varies || !in.good() ? 0 : static_cast<std::size_t>(size);
}

void read_sequence(Input& in, SavedType& type, std::size_t depth) {
  if (type.shape == Shape::enum_array) {
    type.names = in.get_names();
    type.length = static_cast<std::uint32_t>(type.names.size());
  } else if (type.shape == Shape::array) {
    type.length = in.get<std::uint32_t>();
  }
  in.expect(type.is_resizable() || type.length != 0, "an array has no items");
  read_parts(in, type, depth);
  const SavedType& item = type.parts.front();
  in.expect(type.shape != Shape::map || (item.shape == Shape::record && item.parts.size() == 2),
            "a map's items are not keys and values");
}

}  // namespace

SavedType SavedType::read(Input& in, std::size_t depth) {
  in.expect(depth <= max_depth, "its types are nested too deeply");
  SavedType type;
  type.shape = in.get<Shape>();
  type.varies = type.is_resizable() || type.shape == Shape::variant || type.shape == Shape::row;
  if (type.shape == Shape::boolean) {
    type.size = 1;
    type.has_bools = true;
  } else if (type.is_number()) {
    read_number_size(in, type);
  } else if (type.shape == Shape::entity) {
    type.size = sizeof(Entity);
  } else if (type.shape == Shape::enumeration) {
    read_number_size(in, type);
    type.names = in.get_names();
  } else if (type.shape == Shape{numbered_enumeration}) {
    read_numbered_enumeration(in, type);
  } else if (type.is_sequence()) {
    read_sequence(in, type, depth);
  } else if (type.is_record() || type.shape == Shape::variant) {
    if (type.shape == Shape::routine) type.fingerprint = in.get<std::uint64_t>();
    read_parts(in, type, depth);
  } else {
    in.expect(type.shape == Shape::string || type.shape == Shape::row,
              "a type is of an unknown kind");
  }
  return type;
}

void SavedType::check_values(Input& in, std::uint64_t count) const {
  if (!varies) {
    const std::span<const std::byte> values = in.take(count * size);
    if (has_bools && !values.empty()) check_bools(in, values.data(), values.size() / size, size);
    return;
  }
  for (; count != 0 && in.good(); --count) check_value(in);
}

void SavedType::check_value(Input& in) const {
  if (is_record()) {
    for (const SavedType& part : parts) part.check_values(in, 1);
    return;
  }
  const std::uint32_t number = is_array() ? length : in.get<std::uint32_t>();
  if (is_sequence()) {
    in.expect(shape != Shape::optional || number <= 1, "an optional holds several values");
    parts.front().check_values(in, number);
  } else if (shape != Shape::variant) {
    in.take(shape == Shape::row && number == 0 ? sizeof(std::uint64_t) : number);
  } else if (in.expect(number < parts.size(), "a variant holds none of its alternatives")) {
    parts[number].check_values(in, 1);
  }
}

std::size_t SavedType::enumerator_with(std::uint64_t bits) const {
  if (numbers.empty()) return static_cast<std::size_t>(std::min<std::uint64_t>(bits, names.size()));
  return static_cast<std::size_t>(std::ranges::find(numbers, bits) - numbers.begin());
}

void SavedType::check_bools(Input& in, const std::byte* first, std::size_t count,
                            std::size_t stride) const {
  if (shape == Shape::boolean) {
    std::byte bits{};
    for (std::size_t index = 0; index < count; ++index) bits |= first[index * stride];
    in.expect(bits <= std::byte{1}, "a bool is neither true nor false");
    return;
  }
  for (std::uint32_t item = 0; item < (is_record() ? 1 : length); ++item) {
    for (const SavedType& part : parts) {
      if (part.has_bools) part.check_bools(in, first, count, stride);
      first += part.size;
    }
  }
}

const std::byte* SavedType::skip_each(const std::byte* value, std::size_t count) const {
  for (; count != 0; --count) {
    if (is_record()) {
      for (const SavedType& part : parts) value = part.skip(value);
    } else if (shape == Shape::variant) {
      const SavedType& held = parts[enter(value)];
      value = held.skip(value);
    } else if (shape == Shape::row) {
      take_row(value);
    } else {
      const std::uint32_t items = enter(value);
      value = shape == Shape::string ? value + items : parts.front().skip(value, items);
    }
  }
  return value;
}

}  // namespace kiln::detail::save
