#pragma once

#include <concepts>
#include <string_view>

namespace kiln::detail::io {

/// Refers to any usual kind of path, with no need of <filesystem>. Narrow text is UTF-8.
struct Path {
  Path(const char* text) : narrow{text != nullptr ? text : ""} {}

  template <std::convertible_to<std::string_view> Text>
    requires(!std::convertible_to<Text, const char*>)
  Path(const Text& text) : narrow{text} {}

  template <std::convertible_to<std::u8string_view> Text>
  Path(const Text& text) {
    const std::u8string_view view = text;
    narrow = {reinterpret_cast<const char*>(view.data()), view.size()};
  }

  template <class Native>
    requires requires(const Native& path) { path.native(); }
  Path(const Native& path) : Path{path.native()} {}

#if defined(_WIN32)
  template <std::convertible_to<std::wstring_view> Text>
  Path(const Text& text) : wide{text} {}

  std::wstring_view wide;
#endif

  std::string_view narrow;
};

}  // namespace kiln::detail::io
