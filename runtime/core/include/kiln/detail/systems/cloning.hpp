#pragma once

#include <kiln/detail/entities/cloning.hpp>
#include <kiln/detail/systems/api.hpp>

namespace kiln::detail {

/// Adds `clone` to a system with `clones: true`.
template <class System>
class CloneApi {
 public:
  /// Copies an entity and its children, all or nothing.
  Result<Entity> clone(Entity original) {
    return clone_tree(Inside::core(static_cast<System&>(*this)), original);
  }

 private:
  friend System;
  CloneApi() = default;
};

}  // namespace kiln::detail
