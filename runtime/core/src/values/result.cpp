#include <kiln/result.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <ostream>

namespace kiln {

void Error::append(std::string_view text) {
  const std::size_t copied = text.copy(text_ + length_, max_length - length_);
  length_ = static_cast<std::uint8_t>(length_ + copied);
  if (copied == text.size()) return;

  // The dots replace whole characters, so that the message stays valid UTF-8.
  std::size_t cut = max_length - 3;
  while (cut > 0 && (static_cast<unsigned char>(text_[cut]) & 0xC0U) == 0x80U) --cut;
  std::fill(text_ + cut, text_ + max_length, '.');
}

void Error::append_number(std::uint64_t magnitude, bool negative) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), magnitude).ptr;
  if (negative) append("-");
  append(std::string_view{digits.data(), end});
}

std::ostream& operator<<(std::ostream& out, const Error& error) { return out << error.message(); }

void detail::panic(std::string_view what, std::string_view why) {
  const Error line{"kiln: ", what, why.empty() ? "" : ": ", why};
  std::fprintf(stderr, "%.*s\n", static_cast<int>(line.message().size()), line.message().data());
  std::abort();
}

}  // namespace kiln
