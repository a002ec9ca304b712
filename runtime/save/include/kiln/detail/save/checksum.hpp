#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace kiln::detail::save {

/// XXH64 with a seed of zero, which runs at about the speed of a copy.
class Checksum {
 public:
  Checksum();

  void add(std::span<const std::byte> bytes);
  [[nodiscard]] std::uint64_t result() const;

 private:
  static constexpr std::size_t stripe_size = 32;

  void add_stripes(std::span<const std::byte> stripes);

  std::array<std::uint64_t, 4> lanes_;
  std::array<std::byte, stripe_size> unfinished_{};
  std::uint64_t length_ = 0;
};

}  // namespace kiln::detail::save
