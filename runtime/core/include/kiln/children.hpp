#pragma once

#include <kiln/detail/stores/role.hpp>

namespace kiln {

/// The list that every schema has. Its members are destroyed with their owner.
struct Children {};

template <>
struct detail::Describe<Children> {
  static constexpr Role role = Role::list;
};

}  // namespace kiln
