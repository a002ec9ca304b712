#pragma once

#include <SDL.h>
#include <imgui.h>

namespace kiln::detail::gui {

/// Tells a new context what it must know about the keyboard.
void describe_keys(ImGuiIO& io);

void feed_key(ImGuiIO& io, const SDL_KeyboardEvent& event);

}  // namespace kiln::detail::gui
