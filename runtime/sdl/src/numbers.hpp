#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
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

/// The low `digits` digits of a number.
inline std::string hexadecimal(std::uint64_t number, std::size_t digits) {
  std::string text(digits, '0');
  for (; digits > 0; number >>= 4U) text[--digits] = "0123456789abcdef"[number & 15U];
  return text;
}

}  // namespace kiln::detail
