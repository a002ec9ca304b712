#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace kiln::detail {

/// The number that is the whole of `text`, if it is one and fits.
template <class Number>
std::optional<Number> read_number(std::string_view text, int base = 10) {
  Number number{};
  const char* first = text.data();
  const char* last = first + text.size();
  const auto [end, error] = std::from_chars(first, last, number, base);
  if (error != std::errc{} || end != last) return std::nullopt;
  return number;
}

}  // namespace kiln::detail
