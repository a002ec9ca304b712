# Defines the target KilnImGui::ImGui if Dear ImGui is installed with its SDL backend.
function(_kiln_find_imgui)
  find_path(KILN_IMGUI_INCLUDE_DIR backends/imgui_impl_sdl.h PATH_SUFFIXES imgui)
  find_library(KILN_IMGUI_LIBRARY imgui)
  find_library(KILN_STB_LIBRARY stb)  # Debian builds ImGui's font reader apart.
  mark_as_advanced(KILN_IMGUI_INCLUDE_DIR KILN_IMGUI_LIBRARY KILN_STB_LIBRARY)
  if(TARGET KilnImGui::ImGui OR NOT KILN_IMGUI_INCLUDE_DIR OR NOT KILN_IMGUI_LIBRARY)
    return()
  endif()
  add_library(KilnImGui::ImGui UNKNOWN IMPORTED GLOBAL)
  set_target_properties(KilnImGui::ImGui PROPERTIES
    IMPORTED_LOCATION "${KILN_IMGUI_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${KILN_IMGUI_INCLUDE_DIR};${KILN_IMGUI_INCLUDE_DIR}/backends")
  target_link_libraries(KilnImGui::ImGui INTERFACE SDL2::SDL2)
  if(KILN_STB_LIBRARY)
    target_link_libraries(KilnImGui::ImGui INTERFACE "${KILN_STB_LIBRARY}")
  endif()
endfunction()
