// Windows' own header, with as few macros as it allows, and its text.
#pragma once

#define WIN32_LEAN_AND_MEAN
#if !defined(NOMINMAX)
#define NOMINMAX
#endif
#include <windows.h>

// It must come after that one.
#include <shellapi.h>

#include <string>
#include <string_view>

namespace kiln::detail::io {

// Both put a replacement character for what they cannot convert.

inline std::string narrowed(std::wstring_view text, UINT code_page) {
  std::string bytes(4 * text.size(), '\0');
  bytes.resize(static_cast<std::size_t>(
      WideCharToMultiByte(code_page, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                          static_cast<int>(bytes.size()), nullptr, nullptr)));
  return bytes;
}

inline std::wstring widened(std::string_view utf8) {
  const int size = static_cast<int>(utf8.size());
  std::wstring text(utf8.size(), L'\0');
  text.resize(static_cast<std::size_t>(
      MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, text.data(), size)));
  return text;
}

}  // namespace kiln::detail::io
