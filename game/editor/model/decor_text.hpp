#pragma once

#include "decor.hpp"

#include <kiln/result.hpp>

#include <string>
#include <string_view>

namespace editor {

/// The format is in docs/editor.md. An error reads `FILE_NAME:LINE: cause`.
kiln::Result<Decor> read_decor(std::string_view text, std::string_view file_name);

std::string write_decor(const Decor& decor);

/// Whether a layer or a tileset of this name can be written and read back.
kiln::Result<void> check_name(std::string_view name);

}  // namespace editor
