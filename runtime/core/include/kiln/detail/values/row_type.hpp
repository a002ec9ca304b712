#pragma once

#include <kiln/detail/values/type.hpp>
#include <kiln/row.hpp>

namespace kiln::detail {

/// It does not refer to the row's struct, which may have a field of this very type.
template <class T>
inline constexpr Type row_type = [] {
  Type type = basic_type<Row<T>>("row", Shape::row);
  type.table = Describe<T>::table;
  type.saved_size = 0;
  type.saved_as_is = false;
  return type;
}();

}  // namespace kiln::detail
