#pragma once

#include <kiln/detail/io/bytes.hpp>
#include <kiln/detail/io/checksum.hpp>
#include <kiln/detail/io/file.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>

namespace kiln::detail::io {

/// Writes into a buffer, through one to a file, or nowhere, to count the bytes. It never allocates.
class ByteWriter {
 public:
  /// The largest claim. Bytes are summed this many at a time, while they are still in the cache.
  static constexpr std::size_t chunk_size = 16384;

  /// Only counts. `claim` must not be called.
  ByteWriter() = default;

  /// Without `drain`, the buffer must hold all that will come; with it, one chunk.
  explicit ByteWriter(std::span<std::byte> buffer, const Write* drain = nullptr)
      : buffer_{buffer}, drain_{drain}, is_counting_{false} {}

  [[nodiscard]] bool is_counting() const { return is_counting_; }
  [[nodiscard]] std::uint64_t size() const { return passed_ + used_; }
  void count(std::uint64_t bytes) { passed_ += bytes; }

  /// The next bytes, for the caller to fill.
  std::byte* claim(std::size_t size) {
    if (used_ + size > chunk_size) flush();
    return buffer_.data() + std::exchange(used_, used_ + size);
  }

  template <class Number>
  void put(Number number) {
    if (is_counting_) {
      count(sizeof number);
    } else {
      number = little_endian(number);
      std::memcpy(claim(sizeof number), &number, sizeof number);
    }
  }

  void put_count(std::size_t number) { put(static_cast<std::uint32_t>(number)); }
  void put_bytes(const void* bytes, std::size_t size);
  void put_bytes(std::span<const std::byte> bytes) { put_bytes(bytes.data(), bytes.size()); }
  void put_text(std::string_view text);

  /// Seven bits a byte, least first, with the top bit set in all bytes but the last.
  void put_varint(std::uint64_t number);

  /// Ends it with the XXH64 of all that came before.
  void finish();

  /// Passes on what the buffer holds.
  void flush();

 private:
  std::span<std::byte> buffer_;
  const Write* drain_ = nullptr;
  bool is_counting_ = true;
  std::size_t used_ = 0;
  std::uint64_t passed_ = 0;
  Xxh64 checksum_;
};

/// Adds to `bytes` what `produce` writes.
void append(Bytes& bytes, FunctionRef<void(ByteWriter&)> produce);

}  // namespace kiln::detail::io
