#include <kiln/detail/io/text.hpp>

#include <cerrno>
#include <clocale>
#include <cmath>
#include <cstdlib>

namespace kiln::detail::io {
namespace {

/// Takes what `from_chars` takes, whatever the locale.
template <class Float>
std::optional<Float> read_float(std::string_view text, Float (*convert)(const char*, char**)) {
  const bool has_extras =
      text.starts_with('+') || text.find_first_of(" \t\n\v\f\r,xX") != std::string_view::npos;
  if (text.empty() || has_extras) return std::nullopt;
  std::string local{text};
  if (const std::size_t point = local.find('.'); point != std::string::npos) {
    local.replace(point, 1, std::localeconv()->decimal_point);
  }
  char* end = nullptr;
  errno = 0;
  const Float number = convert(local.c_str(), &end);
  const bool is_out_of_range = errno == ERANGE && (number == 0 || std::isinf(number));
  if (end != local.c_str() + local.size() || is_out_of_range) return std::nullopt;
  return number;
}

}  // namespace

Lines& Lines::operator++() {
  rest_.remove_prefix((**this).size());
  if (rest_.starts_with("\r\r\n")) rest_.remove_prefix(1);  // CRLF that was converted again
  if (rest_.starts_with('\r')) rest_.remove_prefix(1);
  if (rest_.starts_with('\n')) rest_.remove_prefix(1);
  return *this;
}

Lines lines(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  constexpr char end_of_file_mark = '\x1A';
  while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  while (text.ends_with(end_of_file_mark)) text.remove_suffix(1);
  return Lines{text};
}

Words words(std::string_view line) {
  constexpr std::string_view blanks = " \t";
  Words found;
  for (std::size_t start = line.find_first_not_of(blanks); start != std::string_view::npos;) {
    const std::size_t end = line.find_first_of(blanks, start);
    found.push_back(line.substr(start, end - start));
    start = line.find_first_not_of(blanks, end);
  }
  return found;
}

template <>
std::optional<float> read_number<float>(std::string_view text) {
  return read_float(text, std::strtof);
}

template <>
std::optional<double> read_number<double>(std::string_view text) {
  return read_float(text, std::strtod);
}

std::string hexadecimal(std::uint64_t number, std::size_t digits) {
  std::string text(digits, '0');
  for (; digits > 0; number >>= 4U) text[--digits] = "0123456789abcdef"[number & 15U];
  return text;
}

}  // namespace kiln::detail::io
