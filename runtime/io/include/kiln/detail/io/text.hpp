#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::detail::io {

/// The result of `lines`, which is its own iterator.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_{text} {}

  [[nodiscard]] Lines begin() const { return *this; }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }

  std::string_view operator*() const { return rest_.substr(0, rest_.find_first_of("\r\n")); }
  Lines& operator++();
  bool operator==(std::default_sentinel_t /*end*/) const { return rest_.empty(); }

 private:
  std::string_view rest_;
};

/// The lines of a file of UTF-8 as an editor shows them, whatever their ends, and without a
/// byte-order mark or DOS's end-of-file mark. The generator's `lines_of` follows the same rules.
Lines lines(std::string_view text);

using Words = std::vector<std::string_view>;

/// The parts of a line between its spaces and tabs.
Words words(std::string_view line);

/// The number that is the whole of `text`, if it is one and fits. An integer may have a base.
template <class Number>
std::optional<Number> read_number(std::string_view text, std::same_as<int> auto... base) {
  Number number{};
  const char* first = text.data();
  const char* last = first + text.size();
  const auto [end, error] = std::from_chars(first, last, number, base...);
  if (error != std::errc{} || end != last) return std::nullopt;
  return number;
}

// libc++ has no `from_chars` for these before version 20.
template <>
std::optional<float> read_number<float>(std::string_view text);
template <>
std::optional<double> read_number<double>(std::string_view text);

/// The low `digits` digits of a number.
std::string hexadecimal(std::uint64_t number, std::size_t digits);

}  // namespace kiln::detail::io
