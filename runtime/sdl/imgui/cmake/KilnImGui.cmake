# Defines the target KilnImGui::ImGui, or sets _kiln_imgui_problem to the reason why it cannot.
function(_kiln_find_imgui)
  if(TARGET KilnImGui::ImGui)
    return()
  endif()
  find_path(KILN_IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui)
  find_library(KILN_IMGUI_LIBRARY imgui)
  mark_as_advanced(KILN_IMGUI_INCLUDE_DIR KILN_IMGUI_LIBRARY)
  if(NOT KILN_IMGUI_INCLUDE_DIR OR NOT KILN_IMGUI_LIBRARY)
    string(CONCAT problem "Dear ImGui was not found. Install it (on Debian and Ubuntu: "
                          "apt install libimgui-dev) or add its prefix to CMAKE_PREFIX_PATH.")
    set(_kiln_imgui_problem "${problem}" PARENT_SCOPE)
    return()
  endif()

  set(header "${KILN_IMGUI_INCLUDE_DIR}/imgui.h")
  file(STRINGS "${header}" definition REGEX "^#define IMGUI_VERSION +\"")
  string(REGEX MATCH "[0-9]+\\.[0-9]+" version "${definition}")
  if(version VERSION_LESS 1.86)
    set(_kiln_imgui_problem "${header} is Dear ImGui ${version}, and 1.86 or later is needed."
        PARENT_SCOPE)
    unset(KILN_IMGUI_INCLUDE_DIR CACHE)  # so that a newer one is looked for next time
    unset(KILN_IMGUI_LIBRARY CACHE)
    return()
  endif()

  add_library(KilnImGui::ImGui UNKNOWN IMPORTED GLOBAL)
  set_target_properties(KilnImGui::ImGui PROPERTIES
    IMPORTED_LOCATION "${KILN_IMGUI_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${KILN_IMGUI_INCLUDE_DIR}")

  # Debian builds ImGui's font reader apart.
  cmake_path(GET KILN_IMGUI_LIBRARY PARENT_PATH folder)
  find_library(KILN_STB_LIBRARY stb PATHS "${folder}" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  mark_as_advanced(KILN_STB_LIBRARY)
  if(KILN_STB_LIBRARY)
    target_link_libraries(KilnImGui::ImGui INTERFACE "${KILN_STB_LIBRARY}")
  endif()
endfunction()
