#include "words.hpp"

#include <kiln/detail/io/text.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace editor {
namespace {

using kiln::Error;
using kiln::detail::io::read_number;

constexpr std::size_t longest_word_shown = 40;

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string_view without_minus(std::string_view word) {
  return word.substr(word.starts_with('-') ? 1 : 0);
}

}  // namespace

bool is_utf8(std::string_view text) {
  constexpr char32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x1'0000};
  for (std::size_t i = 0; i < text.size();) {
    const auto lead = static_cast<unsigned char>(text[i++]);
    const int length = std::countl_one(lead);
    if (length == 0) continue;
    if (length == 1 || length > 4) return false;
    char32_t code = lead & (0x7FU >> length);
    for (int more = length - 1; more > 0; --more) {
      if (i == text.size() || (text[i] & 0xC0) != 0x80) return false;
      code = code << 6 | (static_cast<unsigned char>(text[i++]) & 0x3FU);
    }
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < least_of_length[length] || code > 0x10'FFFF || is_surrogate) return false;
  }
  return true;
}

Words::Words(std::string_view line) : rest_{line} {
  skip(0);
  if (!is_utf8(line)) fail(Error{"this is not UTF-8 text; save the file as UTF-8"});
}

bool Words::accept(std::string_view word) {
  if (next_word() != word) return false;
  skip(word.size());
  return true;
}

void Words::expect(std::string_view word) {
  if (!accept(word)) fail_expecting("`" + std::string{word} + "`");
}

void Words::expect_end() {
  if (!at_end()) fail_expecting("the end of the line");
}

std::string Words::quoted(std::string_view what) {
  if (!rest_.starts_with('"')) {
    fail_expecting(std::string{what} + " in double quotes");
    return {};
  }
  std::string text;
  std::size_t i = 1;
  for (; i < rest_.size() && rest_[i] != '"'; ++i) {
    if (const std::string_view pair = rest_.substr(i, 2); pair == R"(\")" || pair == R"(\\)") {
      ++i;
    } else if (rest_[i] == '\\') {
      fail(Error{"a backslash in ", what, " must be followed by \" or another backslash"});
      return {};
    }
    text += rest_[i];
  }
  if (i == rest_.size()) {
    fail(Error{what, " has no closing quote"});
    return {};
  }
  rest_.remove_prefix(i + 1);
  if (!next_word().empty()) fail_expecting("a space after the closing quote");
  skip(0);
  return text;
}

int Words::integer(std::string_view what, int least, int most) {
  const std::string_view word = next_word();
  const std::optional<int> number = read_number<int>(word);
  if (!number || *number < least || *number > most || (least >= 0 && word.starts_with('-'))) {
    fail_expecting(Error{what, ", a whole number from ", least, " to ", most}.message());
    return least;
  }
  skip(word.size());
  return *number;
}

float Words::decimal(std::string_view what, int most) {
  const std::string_view word = next_word();
  const std::string_view magnitude = without_minus(word);
  const std::string_view whole = magnitude.substr(0, magnitude.find('.'));
  const bool well_formed =
      is_digits(whole) && (whole == magnitude || is_digits(magnitude.substr(whole.size() + 1)));
  const bool below_one = whole.find_first_not_of('0') == std::string_view::npos;
  const std::optional<double> read = read_number<double>(word);
  const double number = read.value_or(0);  // for a word that is too small to convert
  if (!well_formed || !(read || below_one) || std::abs(number) > most) {
    fail_expecting(Error{what, ", a number such as 0.5, from ", -most, " to ", most}.message());
    return 0;
  }
  skip(word.size());
  return static_cast<float>(number);
}

void Words::fail(const Error& error) {
  if (!error_) error_ = error;
  rest_ = {};
}

void Words::fail_expecting(std::string_view what) {
  if (at_end()) {
    fail(Error{"expected ", what, ", but the line ends"});
  } else {
    std::string word{next_word().substr(0, longest_word_shown)};
    std::ranges::replace_if(word, is_control, '?');
    fail(Error{"expected ", what, ", but found `", word, "`"});
  }
}

std::string_view Words::next_word() const { return rest_.substr(0, rest_.find_first_of(" \t#")); }

void Words::skip(std::size_t count) {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t", count), rest_.size()));
}

}  // namespace editor
