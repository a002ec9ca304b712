#pragma once

#include <kiln/detail/io/checksum.hpp>

#include <cstdint>
#include <string>

namespace support {

inline constexpr std::size_t pack_header_size = 20;

/// Repairs the size and the checksum of a pack, so that a reader goes on to what is wrong inside.
inline std::string resealed(std::string pack) {
  if (pack.size() < pack_header_size) return pack;
  const auto write = [&](std::size_t offset, std::size_t number) {
    for (std::size_t i = 0; i < 4; ++i) pack[offset + i] = static_cast<char>(number >> (8 * i));
  };
  write(12, pack.size() - pack_header_size);
  write(16, kiln::detail::io::crc32(std::as_bytes(std::span{pack}).subspan(pack_header_size)));
  return pack;
}

}  // namespace support
