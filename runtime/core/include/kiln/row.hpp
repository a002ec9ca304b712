#pragma once

#include <cstdint>
#include <iosfwd>
#include <string_view>

namespace kiln {

namespace detail {

template <class T>
struct Describe;

/// The 64-bit FNV-1a of a key. The generator refuses a table in which two keys would share one.
constexpr std::uint64_t row_id(std::string_view key) {
  if (key.empty()) return 0;
  std::uint64_t id = 0xCBF2'9CE4'8422'2325;
  for (const char letter : key) id = (id ^ static_cast<unsigned char>(letter)) * 0x100'0000'01B3;
  return id;
}

}  // namespace detail

/// Names one row of a table, or none. It depends only on the key, so it stays good when rows are
/// added or moved. Pass it to `row()` for the values.
template <class Table>
class Row {
 public:
  constexpr Row() = default;

  /// Nothing checks that the table has this key. `find_row` does.
  constexpr explicit Row(std::string_view key) : id_{detail::row_id(key)} {}

  constexpr explicit operator bool() const { return id_ != 0; }

  /// A hash of the key, for use as the key of a container of your own.
  [[nodiscard]] constexpr std::uint64_t id() const { return id_; }

  /// Empty if it names no row.
  [[nodiscard]] std::string_view key() const {
    return detail::Describe<Table>::table().key_of(id_);
  }

  friend constexpr bool operator==(Row, Row) = default;

  template <class Char, class Traits>
  friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out,
                                                      Row row) {
    return out << (row ? row.key() : "null");
  }

 private:
  std::uint64_t id_ = 0;
};

}  // namespace kiln
