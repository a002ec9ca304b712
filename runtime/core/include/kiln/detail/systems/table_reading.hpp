// What each table's generated header needs.
#pragma once

#include <kiln/detail/stores/role.hpp>
#include <kiln/detail/values/table.hpp>
#include <kiln/rows.hpp>

#include <optional>
#include <string_view>

namespace kiln::detail {

template <class T>
struct TableReading {
  using Value = typename Describe<T>::Value;

  [[nodiscard]] const Value& value_of(Row<T> row) const {
    return *static_cast<const Value*>(table.value_of(row.id()));
  }

  [[nodiscard]] std::optional<Row<T>> find(std::string_view key) const {
    if (table.id_of(key) == 0) return std::nullopt;
    return Row<T>{key};
  }

  [[nodiscard]] Rows<T> all() const {
    return Rows<T>{{table.edition().keys.begin(), table.size()}};
  }

  const Table& table = Describe<T>::table();
};

}  // namespace kiln::detail
