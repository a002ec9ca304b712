#include "saved_type.hpp"

#include <bit>

namespace kiln::detail::save {
namespace {

void read_number_size(Input& in, SavedType& type) {
  type.size = in.get<std::uint8_t>();
  const std::size_t least = type.code == TypeCode::floating ? sizeof(float) : 1;
  in.expect(std::has_single_bit(type.size) && type.size >= least && type.size <= sizeof(double),
            "a number has an impossible size");
}

void read_parts(Input& in, SavedType& type, std::size_t depth) {
  std::uint64_t size = 0;
  const auto read_part = [&] {
    const SavedType& part = type.parts.emplace_back(SavedType::read(in, depth + 1));
    type.varies |= part.varies;
    type.has_bools |= part.has_bools;
    size += part.size;
  };
  if (type.is_record()) {
    for (auto left = in.get<std::uint32_t>(); left != 0 && in; --left) {
      type.names.push_back(in.get_name());
      read_part();
    }
    if (type.parts.empty()) size = 1;  // so that no count can be larger than the file
  } else {
    in.count_name();
    read_part();
    if (type.code == TypeCode::array) size *= type.length;
  }
  in.expect(size <= max_size, "a type is too large");
  type.size = type.varies || !in ? 0 : static_cast<std::size_t>(size);
}

}  // namespace

SavedType SavedType::read(Input& in, std::size_t depth) {
  in.expect(depth <= max_depth, "its types are nested too deeply");
  SavedType type;
  type.code = in.get<TypeCode>();
  switch (type.code) {
    case TypeCode::boolean:
      type.size = 1;
      type.has_bools = true;
      break;
    case TypeCode::signed_integer:
    case TypeCode::unsigned_integer:
    case TypeCode::floating: read_number_size(in, type); break;
    case TypeCode::entity: type.size = sizeof(Entity); break;
    case TypeCode::enumeration:
      read_number_size(in, type);
      for (auto left = in.get<std::uint32_t>(); left != 0 && in; --left) {
        type.names.push_back(in.get_name());
      }
      break;
    case TypeCode::string: type.varies = true; break;
    case TypeCode::array:
      type.length = in.get<std::uint32_t>();
      in.expect(type.length != 0, "an array has no items");
      read_parts(in, type, depth);
      break;
    case TypeCode::vector:
      type.varies = true;
      read_parts(in, type, depth);
      break;
    case TypeCode::routine: type.fingerprint = in.get<std::uint64_t>(); [[fallthrough]];
    case TypeCode::record: read_parts(in, type, depth); break;
    default: in.expect(false, "a type is of an unknown kind");
  }
  return type;
}

void SavedType::check_values(Input& in, std::uint64_t count) const {
  if (!varies) {
    const std::span<const std::byte> values = in.take(count * size);
    if (has_bools && !values.empty()) check_bools(in, values.data(), values.size() / size, size);
    return;
  }
  for (; count != 0 && in; --count) {
    if (is_record()) {
      for (const SavedType& part : parts) part.check_values(in, 1);
    } else if (code == TypeCode::string) {
      in.take(in.get<std::uint32_t>());
    } else {
      parts.front().check_values(in, code == TypeCode::array ? length : in.get<std::uint32_t>());
    }
  }
}

void SavedType::check_bools(Input& in, const std::byte* first, std::size_t count,
                            std::size_t stride) const {
  if (code == TypeCode::boolean) {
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

const std::byte* SavedType::skip(const std::byte* value, std::size_t count) const {
  if (!varies) return value + count * size;
  for (; count != 0; --count) {
    if (is_record()) {
      for (const SavedType& part : parts) value = part.skip(value);
    } else {
      const std::uint32_t items = enter(value);
      value = code == TypeCode::string ? value + items : parts.front().skip(value, items);
    }
  }
  return value;
}

}  // namespace kiln::detail::save
