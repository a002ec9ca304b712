#pragma once

#include <kiln/detail/inspect/census.hpp>

namespace kiln::detail::inspect {

/// A line with a search box, a menu of prefabs and a menu of components.
void filter_bar(Core& core, Filter& filter);

}  // namespace kiln::detail::inspect
