#pragma once

#include <kiln/detail/stores/core.hpp>
#include <kiln/function_ref.hpp>

#include <cstddef>

namespace kiln::detail::inspect {

/// Lets `edit` change a slot's component, and gives whether it said that it did. A component with
/// an index is edited as a copy, which a unique index may then refuse.
Result<bool> edit_component(Core& core, Id component, Slot slot,
                            FunctionRef<bool(std::byte*)> edit);

}  // namespace kiln::detail::inspect
