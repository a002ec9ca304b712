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
  std::vector<Name> names;        // of the fields, alternatives, enumerators or an array's keys
  std::vector<SavedType> parts;   // the fields' or alternatives' types, or the items'
  std::vector<std::uint64_t> numbers;  // the enumerators' bits, unless they count from zero

  static SavedType read(Input& in, std::size_t depth = 1);

  /// A bool converts as the number 0 or 1.
  [[nodiscard]] bool is_numeric() const { return is_number() || shape == Shape::boolean; }

  /// Takes that many values, and checks that they can be read. The rest rely on it.
  void check_values(Input& in, std::uint64_t count) const;

  [[nodiscard]] std::uint64_t enumerator_bits(std::size_t index) const {
    return numbers.empty() ? index : numbers[index];
  }

  /// Of an enum. It is the number of names if the bits have none.
  [[nodiscard]] std::size_t enumerator_with(std::uint64_t bits) const;

  /// How many items or bytes a sequence or a string has, or which alternative a variant holds.
  /// Moves `value` to what follows.
  std::uint32_t enter(const std::byte*& value) const {
    if (is_array()) return length;
    return load<std::uint32_t>(std::exchange(value, value + sizeof(std::uint32_t)));
  }

  /// Of a string. Moves `value` past it.
  std::string_view take_text(const std::byte*& value) const {
    const std::uint32_t letters = enter(value);
    return io::text_of({std::exchange(value, value + letters), letters});
  }

  struct SavedRow {
    std::string_view key;
    std::uint64_t id;  // if there is no key
  };

  /// Moves `value` past it.
  SavedRow take_row(const std::byte*& value) const {
    const std::string_view key = take_text(value);
    if (!key.empty()) return {key, 0};
    return {key, load<std::uint64_t>(std::exchange(value, value + sizeof(std::uint64_t)))};
  }

  [[nodiscard]] const std::byte* skip(const std::byte* value, std::size_t count = 1) const {
    return varies ? skip_each(value, count) : value + count * size;
  }

 private:
  void check_value(Input& in) const;
  const std::byte* skip_each(const std::byte* value, std::size_t count) const;
  void check_bools(Input& in, const std::byte* first, std::size_t count, std::size_t stride) const;
};

}  // namespace kiln::detail::save
