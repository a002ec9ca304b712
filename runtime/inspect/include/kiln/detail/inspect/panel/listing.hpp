#pragma once

#include <kiln/detail/values/type.hpp>

#include <imgui.h>

#include <cstddef>

namespace kiln::detail::inspect {

/// Shows a routine's source, with the line where it stands. True if it was restarted. The font
/// may be null.
bool list_routine(const Type& type, std::byte* value, ImFont* font);

}  // namespace kiln::detail::inspect
