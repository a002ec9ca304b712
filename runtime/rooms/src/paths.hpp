#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace kiln::rooms::detail {

inline std::filesystem::path path_of(std::string_view utf8) {
  return std::u8string{utf8.begin(), utf8.end()};
}

}  // namespace kiln::rooms::detail
