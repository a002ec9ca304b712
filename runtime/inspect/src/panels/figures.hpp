// The pages that only report.
#pragma once

#include "model/model.hpp"

namespace kiln::detail::inspect {

void show_stores(Model& model);
void show_systems(Model& model);

}  // namespace kiln::detail::inspect
