#include "theme.hpp"

#include <kiln/detail/gui.hpp>

#include <array>
#include <fstream>
#include <initializer_list>
#include <string>

namespace kiln::detail {
namespace {

// Colours that were renamed.
#if IMGUI_VERSION_NUM < 19090
constexpr ImGuiCol tab_selected = ImGuiCol_TabActive;
constexpr ImGuiCol tab_dimmed = ImGuiCol_TabUnfocused;
constexpr ImGuiCol tab_dimmed_selected = ImGuiCol_TabUnfocusedActive;
#else
constexpr ImGuiCol tab_selected = ImGuiCol_TabSelected;
constexpr ImGuiCol tab_dimmed = ImGuiCol_TabDimmed;
constexpr ImGuiCol tab_dimmed_selected = ImGuiCol_TabDimmedSelected;
#endif
#if IMGUI_VERSION_NUM < 19140
constexpr ImGuiCol nav_cursor = ImGuiCol_NavHighlight;
#else
constexpr ImGuiCol nav_cursor = ImGuiCol_NavCursor;
#endif

void paint(ImGuiStyle& style, ImU32 color, std::initializer_list<ImGuiCol> parts) {
  for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
}

/// DejaVu where the system has it, and ImGui's own font elsewhere.
ImFont* add_font(ImFontAtlas& atlas, const char* file, float size) {
  // Latin, Greek and Cyrillic; punctuation; arrows; shapes.
  static constexpr std::array<ImWchar, 11> ranges{0x20,   0x17F,  0x370,  0x45F,  0x2010, 0x2026,
                                                  0x2190, 0x2193, 0x25A0, 0x25CF, 0};
  ImFontConfig config;
  config.OversampleH = 1;  // SDL's software renderer does not filter.
  config.PixelSnapH = true;
  for (const char* folder : {"truetype/dejavu/", "TTF/", "dejavu/"}) {
    const std::string path = std::string{"/usr/share/fonts/"} + folder + file;
    if (!std::ifstream{path}) continue;
    return atlas.AddFontFromFileTTF(path.c_str(), size, &config, ranges.data());
  }
  return atlas.AddFontDefault();
}

}  // namespace

void apply_theme(ImGuiStyle& style) {
  ImGui::StyleColorsDark(&style);
  style.WindowPadding = {10, 8};
  style.FramePadding = {6, 3};
  style.CellPadding = {4, 2};
  style.ItemSpacing = {6, 5};
  style.IndentSpacing = 14;
  style.ScrollbarSize = 11;
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = style.PopupRounding = style.TabRounding = 3;
  style.AntiAliasedLinesUseTex = false;  // That, too, needs filtering.

  paint(style, IM_COL32(226, 226, 232, 255), {ImGuiCol_Text});
  paint(style, IM_COL32(140, 142, 156, 255), {ImGuiCol_TextDisabled});
  paint(style, IM_COL32(28, 29, 36, 255), {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
  paint(style, IM_COL32(36, 37, 46, 255),
        {ImGuiCol_PopupBg, ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TableHeaderBg,
         ImGuiCol_Tab, tab_dimmed});
  paint(style, IM_COL32(44, 46, 57, 255), {ImGuiCol_FrameBg, ImGuiCol_TitleBgActive});
  paint(style, IM_COL32(56, 59, 73, 255),
        {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered, ImGuiCol_Border,
         ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong,
         ImGuiCol_ResizeGrip});
  paint(style, IM_COL32(74, 78, 96, 255),
        {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_FrameBgActive,
         ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_ResizeGripHovered});
  paint(style, IM_COL32(140, 82, 40, 255),
        {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, tab_selected, tab_dimmed_selected,
         ImGuiCol_TextSelectedBg, ImGuiCol_SeparatorHovered});
  paint(style, palette::accent,
        {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotLines,
         ImGuiCol_PlotHistogram, ImGuiCol_SeparatorActive, ImGuiCol_ResizeGripActive, nav_cursor});
  paint(style, IM_COL32(255, 255, 255, 7), {ImGuiCol_TableRowBgAlt});
#if IMGUI_VERSION_NUM >= 19280
  style.Colors[ImGuiCol_CheckboxSelectedBg] = style.Colors[ImGuiCol_FrameBg];
#endif
}

ImFont* add_fonts(ImFontAtlas& atlas) {
  add_font(atlas, "DejaVuSans.ttf", 15);
  return add_font(atlas, "DejaVuSansMono.ttf", 14);
}

}  // namespace kiln::detail
