#pragma once

#include <span>
#include <string_view>

namespace kiln::rooms {

/// A pack that `kiln_add_rooms` has compiled into the program.
struct Embedded {
  std::string_view bytes;

  /// Where the build wrote it, and the command that did, less its `-o`. A Watcher needs both.
  std::string_view file = {};
  std::span<const std::string_view> command = {};
};

}  // namespace kiln::rooms
