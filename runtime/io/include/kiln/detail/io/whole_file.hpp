// Files in one piece, on top of file.hpp. Paths are UTF-8 on every system, and errors name them.
#pragma once

#include <kiln/detail/io/bytes.hpp>
#include <kiln/result.hpp>

#include <filesystem>
#include <string>

namespace kiln::detail::io {

// std::filesystem's own conversions use the locale's encoding on Windows.
[[nodiscard]] std::filesystem::path path_of(std::string_view utf8);
[[nodiscard]] std::string utf8_of(const std::filesystem::path& path);

/// An Error is short, and its reason matters more than the start of a long path.
[[nodiscard]] std::string shorten_path(std::string_view path);

/// The whole of a file that has at most `limit` bytes.
Result<Bytes> read_whole(std::string_view path, std::size_t limit);

/// Replaces a file durably, whole or not at all. A device or a pipe is written through instead.
Result<void> write_whole(std::string_view path, std::span<const std::byte> bytes);

inline Result<void> write_whole(std::string_view path, std::string_view text) {
  return write_whole(path, bytes_of(text));
}

/// Finds out before a long run whether `write_whole` would be refused after it. Changes nothing.
Result<void> check_writable(std::string_view path);

}  // namespace kiln::detail::io
