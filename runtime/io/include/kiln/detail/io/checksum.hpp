// The checksums that Kiln's file formats name. Files hold their results, so none may change.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace kiln::detail::io {

/// The CRC-32 of zlib and PNG.
std::uint32_t crc32(std::span<const std::byte> bytes);

inline constexpr std::uint32_t fnv1a_of_nothing = 0x811C'9DC5U;

/// FNV-1a of 32 bits, carried on from the sum of the bytes before these.
std::uint32_t fnv1a(std::span<const std::byte> bytes, std::uint32_t sum = fnv1a_of_nothing);

/// XXH64 with a seed of zero, which runs at about the speed of a copy.
class Xxh64 {
 public:
  Xxh64();

  void add(std::span<const std::byte> bytes);
  [[nodiscard]] std::uint64_t result() const;

 private:
  static constexpr std::size_t stripe_size = 32;

  void add_stripes(std::span<const std::byte> stripes);

  std::array<std::uint64_t, 4> lanes_;
  std::array<std::byte, stripe_size> unfinished_{};
  std::uint64_t length_ = 0;
};

}  // namespace kiln::detail::io
