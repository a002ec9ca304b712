# kiln::inspect joins the inspector's panel to a game's window.

# Without Dear ImGui the layer is still there, and does nothing, so that games build unchanged.
if(NOT TARGET kiln::imgui)
  kiln_add_layer(inspect SOURCES src/absent.cpp LINK kiln::sdl)
  return()
endif()

kiln_add_layer(inspect SOURCES src/dock.cpp src/inspector.cpp LINK kiln::sdl)
target_link_libraries(kiln_inspect PRIVATE kiln::imgui kiln::inspector_panel)
