// Small additions to ImGui. Text from a schema or a world is shown as it is, never as a format.
#pragma once

#include <kiln/detail/inspect/panel/versions.hpp>

#include <string>
#include <string_view>

namespace kiln::detail::inspect {

inline constexpr const char* cross = "\xC3\x97";

/// Greys out the controls in its scope, if asked to.
class Disabled {
 public:
  explicit Disabled(bool is_so) { ImGui::BeginDisabled(is_so); }
  Disabled(const Disabled&) = delete;
  Disabled& operator=(const Disabled&) = delete;
  ~Disabled() { ImGui::EndDisabled(); }
};

void text(std::string_view words);
void text(std::string_view words, ImU32 color);
void dim_text(std::string_view words);
void wrapped(std::string_view words, ImU32 color);
void right_aligned(std::string_view words);

// Colours that suit the caller's style, whether it is dark or light.
[[nodiscard]] ImU32 dim();
[[nodiscard]] ImU32 accent();
[[nodiscard]] ImU32 link_color();
[[nodiscard]] ImU32 good();
[[nodiscard]] ImU32 bad();

/// For the last item, disabled or not.
void tooltip(std::string_view words);

/// Text that can be clicked.
bool link_text(const std::string& words);

/// Moves to where an item of this width ends the line.
void to_line_end(float width);
[[nodiscard]] float button_width(const char* label);

/// A small cross with no frame, at the end of the line.
bool cross_button(std::string_view hint);

/// A button that is lit while it is on.
bool lit_button(const char* label, bool is_on, float width = 0);

bool arrow_button(const char* id, ImGuiDir direction, bool enabled, std::string_view hint);

/// A line to search by, as wide as is set. True if it changed.
bool search_box(const char* hint, std::string& words);

/// An unseen bar to drag. Returns how far it was dragged in this frame.
ImVec2 grip(const char* id, ImVec2 size, ImGuiMouseCursor cursor);

/// Call it inside a popup or a combo.
void close_on_escape();

/// Keeps apart the widgets made while it exists.
class Scope {
 public:
  explicit Scope(std::size_t number) { ImGui::PushID(static_cast<int>(number)); }
  explicit Scope(const char* name) { ImGui::PushID(name); }
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope() { ImGui::PopID(); }
};

/// Calls `row(index)` for just those of many rows of one height that can be seen.
template <class Row>
void visible_rows(std::size_t count, Row row) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      row(static_cast<std::size_t>(index));
    }
  }
}

}  // namespace kiln::detail::inspect
