// The pages of figures.
#pragma once

#include <kiln/detail/inspect/model.hpp>

namespace kiln::detail::inspect {

/// The schema must have an input.
void show_inputs(const Core& core);
void show_stores(Model& model);
void show_systems(Model& model, bool counts_allocations);

}  // namespace kiln::detail::inspect
