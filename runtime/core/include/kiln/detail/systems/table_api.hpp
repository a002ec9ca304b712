#pragma once

#include <kiln/detail/systems/api.hpp>

#include <string_view>

namespace kiln {

template <class Table>
class Row;

namespace detail {

/// Defined in table_reading.hpp, which comes with each table's header. So a schema that has no
/// tables compiles none of it.
template <class T>
struct TableReading;

template <class T, class Rights>
TableReading<T> reading(const Api<Rights>& api) {
  store_id<T, Role::table>(Inside::rights(api));
  return {};
}

/// Adds `row`, `find_row` and `rows` to a world, a system or an Access. It is apart from Api so
/// that it hides no name of the user's in a system that reads no table.
template <class Owner>
class TableApi {
 public:
  /// A row's values. For a `Row` that names none, they are the struct's defaults.
  template <class T>
  [[nodiscard]] const auto& row(Row<T> which) const {
    return detail::reading<T>(static_cast<const Owner&>(*this)).value_of(which);
  }

  /// A `std::optional<Row<T>>`.
  template <class T>
  [[nodiscard]] auto find_row(std::string_view key) const {
    return detail::reading<T>(static_cast<const Owner&>(*this)).find(key);
  }

  /// A `Rows<T>`.
  template <class T>
  [[nodiscard]] auto rows() const {
    return detail::reading<T>(static_cast<const Owner&>(*this)).all();
  }

 private:
  friend Owner;
  TableApi() = default;
};

}  // namespace detail
}  // namespace kiln
