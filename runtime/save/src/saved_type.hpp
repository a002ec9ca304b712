#pragma once

#include <kiln/detail/save/format.hpp>
#include <kiln/detail/values/values.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "input.hpp"
#include "names.hpp"

namespace kiln::detail::save {

/// A type as a save describes it. As made, it is a flag's: a record that takes no bytes.
struct SavedType : Shaped {
  bool varies = false;  // it holds something resizable, so it has no one size
  bool has_bools = false;
  std::size_t size = 0;
  std::uint32_t length = 0;       // of an array
  std::uint64_t fingerprint = 0;  // of a routine
  std::vector<Name> names;        // of the fields or enumerators
  std::vector<SavedType> parts;   // the fields' types, or the items'

  static SavedType read(Input& in, std::size_t depth = 1);

  /// A bool converts as the number 0 or 1.
  [[nodiscard]] bool is_numeric() const { return is_number() || shape == Shape::boolean; }

  /// Takes that many values, and checks that they can be read. The rest rely on it.
  void check_values(Input& in, std::uint64_t count) const;

  /// How many items or bytes a sequence or a string has. Moves `value` to the first.
  std::uint32_t enter(const std::byte*& value) const {
    if (!is_resizable()) return length;
    return load<std::uint32_t>(std::exchange(value, value + sizeof(std::uint32_t)));
  }

  /// Of a string. Moves `value` past it.
  std::string_view take_text(const std::byte*& value) const {
    const std::uint32_t letters = enter(value);
    return io::text_of({std::exchange(value, value + letters), letters});
  }

  [[nodiscard]] const std::byte* skip(const std::byte* value, std::size_t count = 1) const {
    return varies ? skip_each(value, count) : value + count * size;
  }

 private:
  const std::byte* skip_each(const std::byte* value, std::size_t count) const;
  void check_bools(Input& in, const std::byte* first, std::size_t count, std::size_t stride) const;
};

}  // namespace kiln::detail::save
