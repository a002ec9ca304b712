#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace kiln::detail::tape {

using Bytes = std::vector<std::byte>;

/// Appends the low `size` bytes of a number, least first.
inline void put_fixed(Bytes& out, std::uint64_t number, unsigned size) {
  for (unsigned byte = 0; byte < size; ++byte) {
    out.push_back(static_cast<std::byte>(number >> (8 * byte)));
  }
}

/// Appends seven bits a byte, least first, with the top bit set in all bytes but the last.
inline void put_number(Bytes& out, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7U) put_fixed(out, number | 0x80U, 1);
  put_fixed(out, number, 1);
}

inline void put_bytes(Bytes& out, std::span<const std::byte> bytes) {
  for (const std::byte byte : bytes) out.push_back(byte);
}

/// Reads what the `put` functions wrote. From its first problem on, it gives zeros.
class Cursor {
 public:
  explicit Cursor(std::span<const std::byte> bytes) : rest_{bytes} {}

  [[nodiscard]] std::size_t left() const { return rest_.size(); }
  [[nodiscard]] std::string_view problem() const { return problem_; }

  void expect(bool condition, std::string_view problem) {
    if (condition || !problem_.empty()) return;
    problem_ = problem;
    rest_ = {};
  }

  std::span<const std::byte> bytes(std::uint64_t size) {
    expect(size <= left(), "a part runs past its end");
    const auto taken = rest_.first(static_cast<std::size_t>(std::min<std::uint64_t>(size, left())));
    rest_ = rest_.subspan(taken.size());
    return taken;
  }

  std::uint64_t fixed(unsigned size) {
    std::uint64_t number = 0;
    unsigned shift = 0;
    for (const std::byte byte : bytes(size)) {
      number |= std::to_integer<std::uint64_t>(byte) << shift;
      shift += 8;
    }
    return number;
  }

  /// No number in a recording needs more than five bytes.
  std::uint64_t number() {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 35; shift += 7) {
      const std::uint64_t byte = fixed(1);
      number |= (byte & 0x7FU) << shift;
      if (byte < 0x80) return number;
    }
    expect(false, "a number is too long");
    return 0;
  }

 private:
  std::span<const std::byte> rest_;
  std::string_view problem_;
};

}  // namespace kiln::detail::tape
