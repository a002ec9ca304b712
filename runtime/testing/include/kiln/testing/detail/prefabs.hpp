// The ways to make a prefab that is known only by its id, with its default arguments.
#pragma once

#include <kiln/detail/stores/core.hpp>

namespace kiln::testing::detail {

Result<Entity> create(kiln::detail::Core& core, kiln::detail::Id prefab);
Result<void> create_two_at_once(kiln::detail::Core& core, kiln::detail::Id prefab);
Result<void> create_two_in_a_transaction(kiln::detail::Core& core, kiln::detail::Id prefab);

}  // namespace kiln::testing::detail
