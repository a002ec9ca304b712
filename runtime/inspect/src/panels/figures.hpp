// The pages that only report.
#pragma once

#include <kiln/detail/inspect/model.hpp>

namespace kiln::detail::inspect {

void show_stores(Model& model);
void show_systems(Model& model);

}  // namespace kiln::detail::inspect
