#pragma once

#include <kiln/detail/inspect/panel/editor.hpp>

namespace kiln::detail::inspect {

/// A line that pauses, steps and rewinds. It leaves `spare` points free at its end.
/// With `has_keys`, its hints name the keys that the SDL layer serves.
void show_transport(Model& model, Editor& editor, float spare, bool has_keys);

}  // namespace kiln::detail::inspect
