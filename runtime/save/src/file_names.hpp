// What the files of every system share.
#pragma once

#include <kiln/result.hpp>

#include <string_view>

namespace kiln::detail::save {

/// A file is written under its name and this, and then renamed.
inline constexpr std::string_view draft_suffix = ".saving";

inline Error about_name(std::string_view action, std::string_view name, const Error& cause) {
  constexpr std::size_t shown = 64;
  const bool is_cut = name.size() > shown;
  if (is_cut) name.remove_prefix(name.size() - shown);
  while (is_cut && !name.empty() && (name.front() & 0xC0) == 0x80) name.remove_prefix(1);  // UTF-8
  return Error{"cannot ", action, is_cut ? " '..." : " '", name, "': ", cause.message()};
}

}  // namespace kiln::detail::save
