# kiln::inspect joins the inspector's panel to a game's window.

if(KILN_INSTALL)  # kiln_package compiles it into a program, in place of the real one.
  install(FILES src/absent.cpp DESTINATION share/kiln RENAME no_inspector.cpp)
endif()

# Without Dear ImGui, and in the build that goes to players, the layer is still there and does
# nothing, so that games build unchanged.
if(NOT TARGET kiln::imgui OR KILN_SHIPPING)
  kiln_add_layer(inspect SOURCES src/absent.cpp LINK kiln::sdl)
  return()
endif()

kiln_add_layer(inspect SOURCES src/dock.cpp src/inspector.cpp LINK kiln::sdl)
target_link_libraries(kiln_inspect PRIVATE kiln::imgui kiln::inspector_panel)
