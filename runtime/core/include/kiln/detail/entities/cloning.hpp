#pragma once

#include <kiln/detail/stores/core.hpp>

namespace kiln::detail {

/// Copies an entity and its children, all or nothing.
Result<Entity> clone_tree(Core& core, Entity original);

}  // namespace kiln::detail
