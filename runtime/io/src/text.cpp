#include <kiln/detail/io/text.hpp>

namespace kiln::detail::io {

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

std::string hexadecimal(std::uint64_t number, std::size_t digits) {
  std::string text(digits, '0');
  for (; digits > 0; number >>= 4U) text[--digits] = "0123456789abcdef"[number & 15U];
  return text;
}

}  // namespace kiln::detail::io
