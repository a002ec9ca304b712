#pragma once

#include <string_view>
#include <vector>

namespace kiln::detail {

using Words = std::vector<std::string_view>;

inline Words split(std::string_view line) {
  constexpr std::string_view blanks = " \t\r";
  Words words;
  for (std::size_t start = line.find_first_not_of(blanks); start != std::string_view::npos;) {
    const std::size_t end = line.find_first_of(blanks, start);
    words.push_back(line.substr(start, end - start));
    start = line.find_first_not_of(blanks, end);
  }
  return words;
}

}  // namespace kiln::detail
