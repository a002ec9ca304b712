#pragma once

#include <kiln/detail/watch/start.hpp>

#include <span>
#include <string_view>

namespace kiln::detail {

/// How to compile a schema's tables again. `kiln generate --watch-tables` writes one.
struct TableSources {
  std::string_view folder;                    // of the generated code
  std::span<const std::string_view> command;  // less its `-o`
  std::span<const std::string_view> files;
  watch::StartRebuilder start_rebuilder = &watch::start_rebuilder;
};

}  // namespace kiln::detail
