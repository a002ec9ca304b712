#pragma once

#include <kiln/detail/io/bytes.hpp>

#include <cstdint>
#include <cstring>

namespace kiln::detail::io {

/// Reads bytes that cannot be trusted. After the first problem it has nothing left and gives zeros,
/// so a caller need only check before it uses an index, and at the end.
class ByteReader {
 public:
  explicit ByteReader(std::span<const std::byte> bytes) : rest_{bytes} {}

  [[nodiscard]] bool good() const { return problem_.empty(); }
  [[nodiscard]] std::string_view problem() const { return problem_; }
  [[nodiscard]] std::span<const std::byte> rest() const { return rest_; }
  [[nodiscard]] std::size_t left() const { return rest_.size(); }

  /// Notes `problem`, a literal, unless `sound`. The result is whether all is still well.
  bool expect(bool sound, std::string_view problem) {
    if (!sound && good()) {
      problem_ = problem;
      rest_ = {};
    }
    return good();
  }

  /// All of them, or none.
  std::span<const std::byte> take(std::uint64_t size) {
    if (!expect(size <= left(), "it ends too soon")) return {};
    const std::span<const std::byte> taken = rest_.first(static_cast<std::size_t>(size));
    rest_ = rest_.subspan(taken.size());
    return taken;
  }

  template <class Number>
  Number get() {
    Number number{};
    if (const auto bytes = take(sizeof number); !bytes.empty()) {
      std::memcpy(&number, bytes.data(), sizeof number);
    }
    return little_endian(number);
  }

  /// A length of 32 bits, and then that many bytes.
  std::string_view get_text() { return text_of(take(get<std::uint32_t>())); }

  /// See `ByteWriter::put_varint`. No number in Kiln's files needs more than five bytes.
  std::uint64_t get_varint() {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 35; shift += 7) {
      const std::uint64_t byte = get<std::uint8_t>();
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

}  // namespace kiln::detail::io
