#pragma once

#include <kiln/detail/io/byte_reader.hpp>
#include <kiln/detail/values/values.hpp>
#include <kiln/result.hpp>

#include "names.hpp"

namespace kiln::detail::save {

/// Reads a save's bytes, and holds its names to the format's rules.
class Input : public io::ByteReader {
 public:
  using ByteReader::ByteReader;

  std::string_view get_ascii();
  Name get_name();

  /// Counts one against the limit on names, which bounds the memory that a description takes.
  void count_name();

 private:
  std::size_t names_ = 0;
};

}  // namespace kiln::detail::save
