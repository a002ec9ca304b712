# kiln::imgui is Dear ImGui on an SDL window. Packages differ in which of ImGui's backends they
# ship, so it has its own. The target exists only if ImGui is found.
option(KILN_IMGUI "Build the inspector and the editor if Dear ImGui is found" ON)
if(NOT KILN_IMGUI)
  return()
endif()

find_package(SDL2 CONFIG REQUIRED)
include(cmake/KilnImGui.cmake)
_kiln_find_imgui()
if(NOT TARGET KilnImGui::ImGui)
  message(NOTICE "Kiln: building without the inspector and the editor, because ${_kiln_imgui_problem}")
  return()
endif()

kiln_add_layer(imgui LINK KilnImGui::ImGui SDL2::SDL2 SOURCES
  src/gui.cpp
  src/keys.cpp
  src/platform.cpp
  src/renderer.cpp
  src/theme.cpp)
target_compile_definitions(kiln_imgui PUBLIC SDL_MAIN_HANDLED)
