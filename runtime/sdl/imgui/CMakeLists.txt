# kiln::imgui is Dear ImGui on an SDL window. The target exists only if all its parts are found.
option(KILN_IMGUI "Build the inspector and the editor if Dear ImGui is found" ON)
if(NOT KILN_IMGUI)
  return()
endif()

find_package(SDL2 CONFIG REQUIRED)
include(cmake/KilnImGui.cmake)
_kiln_find_imgui()
if(NOT TARGET KilnImGui::ImGui)
  message(NOTICE "Kiln: building without the inspector, because Dear ImGui 1.86 with its SDL "
                 "backend was not found (Debian 12: apt install libimgui-dev).")
  return()
endif()

# Debian leaves this backend out of the library, and ships its source as documentation.
find_file(KILN_IMGUI_RENDERER imgui_impl_sdlrenderer.cpp
  PATHS "${KILN_IMGUI_INCLUDE_DIR}/backends"
        "${KILN_IMGUI_INCLUDE_DIR}/../../share/doc/libimgui-dev/examples/backends"
        "${PROJECT_SOURCE_DIR}/build/tools/imgui"
  DOC "The source of Dear ImGui's SDL_Renderer backend")
if(NOT KILN_IMGUI_RENDERER)
  message(NOTICE "Kiln: building without the inspector, because imgui_impl_sdlrenderer.cpp was not "
                 "found. Slim images strip it from /usr/share/doc/libimgui-dev. Take it from "
                 "`apt-get download libimgui-dev`, and set KILN_IMGUI_RENDERER to its path.")
  return()
endif()

# A copy in the build tree, which the linters leave alone.
configure_file("${KILN_IMGUI_RENDERER}" renderer_backend.cpp COPYONLY)
set(backend "${CMAKE_CURRENT_BINARY_DIR}/renderer_backend.cpp")
set_source_files_properties("${backend}" PROPERTIES COMPILE_OPTIONS -w)

kiln_add_layer(imgui SOURCES src/gui.cpp src/theme.cpp "${backend}"
               LINK KilnImGui::ImGui SDL2::SDL2)
target_compile_definitions(kiln_imgui PUBLIC SDL_MAIN_HANDLED)
