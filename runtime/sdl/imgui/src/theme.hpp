#pragma once

#include <imgui.h>

namespace kiln::detail {

void apply_theme(ImGuiStyle& style);

/// Adds the default font, and then the one for code, which it returns.
ImFont* add_fonts(ImFontAtlas& atlas);

}  // namespace kiln::detail
