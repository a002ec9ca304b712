#pragma once

#include <kiln/detail/save/checksum.hpp>
#include <kiln/detail/save/file.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>

namespace kiln::detail::save {

/// Where a save's bytes go: into a buffer, through one to a file, or nowhere, to count them.
class Output {
 public:
  /// The largest claim. Bytes are summed this many at a time, while they are still in the cache.
  static constexpr std::size_t chunk_size = 16384;

  /// Only counts. `claim` must not be called.
  Output() = default;

  /// Without `drain`, the buffer must hold all that will come; with it, one chunk.
  explicit Output(std::span<std::byte> buffer, const Write* drain = nullptr)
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
      std::memcpy(claim(sizeof number), &number, sizeof number);
    }
  }

  void put_count(std::size_t number) { put(static_cast<std::uint32_t>(number)); }
  void put_bytes(const void* bytes, std::size_t size);
  void put_text(std::string_view text);

  /// Ends it with the checksum.
  void finish();

 private:
  void flush();

  std::span<std::byte> buffer_;
  const Write* drain_ = nullptr;
  bool is_counting_ = true;
  std::size_t used_ = 0;
  std::uint64_t passed_ = 0;
  Checksum checksum_;
};

}  // namespace kiln::detail::save
