#pragma once

#include <kiln/result.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::detail {

/// An Error is short, and its reason matters more than the start of a long path.
[[nodiscard]] std::string shorten_path(std::string_view path);

/// Finds out before a long run whether `write_file` would be refused after it. Changes nothing.
Result<void> check_writable(const std::string& path);

/// Replaces a file durably, whole or not at all. A device or a pipe is written through instead.
Result<void> write_file(const std::string& path, std::string_view bytes);
Result<void> write_file(const std::string& path, std::span<const std::byte> bytes);

/// The whole of a file that has at most `limit` bytes.
Result<std::vector<std::byte>> read_bytes(const std::string& path, std::size_t limit);

}  // namespace kiln::detail
