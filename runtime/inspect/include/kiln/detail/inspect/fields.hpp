// Reading and changing a value of any shape, through its table of fields.
#pragma once

#include <kiln/detail/stores/tables.hpp>
#include <kiln/detail/values/buffer.hpp>
#include <kiln/detail/values/values.hpp>
#include <kiln/result.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace kiln::detail::inspect {

using detail::spell;

/// A number or a string as it is typed, and anything else as it is printed. A number reads back
/// to the same bits.
std::string text_of(const Type& type, const std::byte* value);

/// Sets a number or a string. Text that does not fit is an error, and changes nothing.
Result<void> parse_into(const Type& type, std::byte* value, std::string_view text);

/// A number of any type, as nearly as a double holds it.
[[nodiscard]] double number_of(const Type& type, const std::byte* value);

/// Sets a number of any type to the nearest value that it holds.
void set_number(const Type& type, std::byte* value, double number);

/// The enum that names a field's bits, or null if the field holds no masks.
[[nodiscard]] const Type* bits_of(const SchemaInfo& schema, const Type& record, const Field& field);

/// The enum's value for a bit, or "bit 7" if it has none.
std::string bit_name(const Type& bits, std::size_t bit);

/// "hero, foe", or "none".
std::string mask_text(const Type& bits, std::uint64_t mask);

/// Moves a number by whole steps, and stops at the ends of its range.
void nudge(const Type& type, std::byte* value, int steps);

/// Whether a value of the type can be made, which one of the user's opaque types cannot.
[[nodiscard]] bool can_reset(const Type& type);

// These are for sequences that can be resized. What the tables cannot make or copy limits them.
[[nodiscard]] bool can_append(const Type& type, const std::byte* value);
[[nodiscard]] bool can_erase(const Type& type, const std::byte* value, std::size_t index);
void append_item(const Type& type, std::byte* value);  // not for a map or a set
void erase_item(const Type& type, std::byte* value, std::size_t index);

/// Adds a key, as it is typed, with a default value. A key that is there already is an error.
Result<void> add_key(const Type& map, std::byte* value, std::string_view text);

/// Whether a set, or a map over an enum, has the value at that place in the enum.
[[nodiscard]] bool has_enumerator(const Type& type, const std::byte* value, std::size_t index);
void toggle_member(const Type& set, std::byte* value, std::size_t index);

/// A record outside any world, which starts with its defaults.
class Draft {
 public:
  explicit Draft(const Type& type) : type_{type}, room_{type, 1} { type.construct(value()); }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    if (!type_.trivial) type_.destroy(value());
  }

  [[nodiscard]] const Type& type() const { return type_; }
  [[nodiscard]] std::byte* value() const { return room_.at(0); }

  /// Makes a copy in uninitialised room. Fields that cannot be copied get their defaults.
  void copy_to(std::byte* place) const;

 private:
  const Type& type_;
  Values room_;
};

}  // namespace kiln::detail::inspect
