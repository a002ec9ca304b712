#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace kiln::detail::io {

using Bytes = std::vector<std::byte>;

inline std::span<const std::byte> bytes_of(std::string_view text) {
  return std::as_bytes(std::span{text});
}

inline std::string_view text_of(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Converts between the processor's order of bytes and that of Kiln's files, in either direction.
template <class Number>
Number little_endian(Number number) {
  if constexpr (std::endian::native == std::endian::big) {
    const auto bytes = std::bit_cast<std::array<std::byte, sizeof number>>(number);
    std::array<std::byte, sizeof number> reversed{};
    for (std::size_t at = 0; at < sizeof number; ++at) reversed[at] = bytes[sizeof number - 1 - at];
    number = std::bit_cast<Number>(reversed);
  }
  return number;
}

}  // namespace kiln::detail::io
