#pragma once

#include <cstdint>
#include <filesystem>

namespace kiln::detail::watch {

/// In the system's own units, which are much finer than a second.
using FileTime = std::int64_t;

FileTime file_time_now();

/// A missing file has a stamp too, so that its return is a change.
struct Stamp {
  FileTime time = 0;
  std::uintmax_t size = 0;

  static Stamp of(const std::filesystem::path& path);

  bool operator==(const Stamp&) const = default;
};

}  // namespace kiln::detail::watch
