#pragma once

#include <kiln/detail/io/byte_reader.hpp>
#include <kiln/vec2.hpp>

#include <cmath>

namespace kiln::rooms::detail {

namespace io = kiln::detail::io;

inline constexpr std::string_view cure = "; build it again with `kiln rooms`";

/// Reads the kinds of value in docs/pack-format.md, and checks the range of each.
class Cursor : public io::ByteReader {
 public:
  using ByteReader::ByteReader;

  std::uint8_t u8() { return get<std::uint8_t>(); }
  std::uint32_t u32() { return get<std::uint32_t>(); }
  bool boolean() { return choice(true); }
  Vec2 vec2() { return {f32(), f32()}; }

  float f32() {
    const auto value = get<float>();
    return expect(std::isfinite(value), "a number is not finite") ? value : 0;
  }

  std::int32_t i32(std::int32_t least, std::int32_t most) {
    const auto value = get<std::int32_t>();
    return expect(least <= value && value <= most, "a number is out of range") ? value : 0;
  }

  template <class Enum>
  Enum choice(Enum last) {
    const std::uint8_t value = u8();
    const bool known = expect(value <= static_cast<std::uint8_t>(last), "a choice is unknown");
    return known ? static_cast<Enum>(value) : Enum{};
  }

  /// An unsigned integer of `size` bytes.
  std::uint64_t number(std::size_t size) {
    std::uint64_t value = 0;
    for (std::size_t at = 0; at < size; ++at) value |= std::uint64_t{u8()} << (8 * at);
    return value;
  }

  std::uint32_t index(std::size_t count) {
    const std::uint32_t value = u32();
    return expect(value < count, "an index is out of range") ? value : 0;
  }

  /// The list grows only as items are read, so a false count cannot claim much memory.
  template <class Read>
  auto list(Read read) {
    std::vector<decltype(read())> items;
    for (std::uint32_t count = u32(); count > 0 && good(); --count) items.push_back(read());
    return items;
  }
};

}  // namespace kiln::rooms::detail
