#pragma once

// The parts of the interface. Each is called once a frame, inside its own ImGui window.

#include "display.hpp"
#include "markers.hpp"
#include "model/session.hpp"

#include <SDL.h>
#include <imgui.h>

namespace editor {

void menu_bar(Session& session, Display& display);
void shortcuts(Session& session, Display& display);
void rooms_panel(Session& session);
void layers_panel(Session& session);
void selection_panel(Session& session);
void canvas(Session& session, const Markers& markers, Display& display);
void status_bar(Session& session, const Display& display);
void question_dialog(Session& session);

inline Vec2 to_vec2(ImVec2 point) { return {point.x, point.y}; }
inline ImVec2 to_imgui(Vec2 point) { return {point.x, point.y}; }

void heading(const char* text);
void wrapped_text(const std::string& text, ImU32 color);

/// A row of a list. The text is drawn apart, since ImGui reads `##` in a label as a command.
bool list_row(const std::string& text, bool selected, const std::string& note = {});

/// By what the key says, and not where it is, so that every keyboard layout works.
bool key_pressed(SDL_Keycode key, bool repeat = false);
bool key_down(SDL_Keycode key);

}  // namespace editor
