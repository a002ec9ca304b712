#pragma once

#include <kiln/detail/io/byte_reader.hpp>
#include <kiln/detail/save/format.hpp>

#include "names.hpp"

namespace kiln::detail::save {

/// Reads a save's bytes, and holds its names to the format's rules.
class Input : public io::ByteReader {
 public:
  using ByteReader::ByteReader;

  std::string_view get_ascii() {
    const std::string_view text = get_text();
    for (const char letter : text) expect(letter >= ' ' && letter <= '~', "a name is not ASCII");
    return text;
  }

  Name get_name() {
    count_name();
    const std::string_view now = get_ascii();
    return {now, get_ascii()};
  }

  /// A count, and then that many.
  std::vector<Name> get_names() {
    std::vector<Name> names;
    for (auto left = get<std::uint32_t>(); left != 0 && good(); --left) names.push_back(get_name());
    return names;
  }

  /// Counts one against the limit on names, which bounds the memory that a description takes.
  void count_name() { expect(++names_ <= max_names, "it has too many names"); }

 private:
  std::size_t names_ = 0;
};

}  // namespace kiln::detail::save
