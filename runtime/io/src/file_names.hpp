// What the files of every system share.
#pragma once

#include <kiln/result.hpp>

#include <string_view>

namespace kiln::detail::io {

/// A file is written under its name and this, and then renamed.
inline constexpr std::string_view draft_suffix = ".saving";

/// At most the last `size` bytes of a path, in whole characters.
inline std::string_view end_of(std::string_view path, std::size_t size) {
  if (path.size() <= size) return path;
  path.remove_prefix(path.size() - size);
  while (!path.empty() && (path.front() & 0xC0) == 0x80) path.remove_prefix(1);
  return path;
}

inline Error about_name(std::string_view action, std::string_view name, const Error& cause) {
  const std::string_view shown = end_of(name, 64);
  return Error{"cannot ", action, shown == name ? " '" : " '...", shown, "': ", cause.message()};
}

}  // namespace kiln::detail::io
