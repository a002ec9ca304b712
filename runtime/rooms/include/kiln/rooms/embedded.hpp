#pragma once

#include <kiln/detail/watch/start.hpp>

#include <span>
#include <string_view>

namespace kiln::rooms {

/// A pack that `kiln_add_rooms` has compiled into the program.
struct Embedded {
  std::string_view bytes;

  /// Where the build wrote it, and the command that did, less its `-o`. A Watcher needs both.
  std::string_view file = {};
  std::span<const std::string_view> command = {};

  /// Kiln's own. It is null in a release, which then links none of the code that watches files.
  kiln::detail::watch::StartRebuilder start_rebuilder = &kiln::detail::watch::start_rebuilder;
};

}  // namespace kiln::rooms
