add_subdirectory(imgui)

# Without Dear ImGui the layer is still there, and does nothing, so that games build unchanged.
if(NOT TARGET kiln::imgui)
  kiln_add_layer(inspect SOURCES src/absent.cpp LINK kiln::sdl)
  return()
endif()

kiln_add_layer(inspect LINK kiln::sdl SOURCES
  src/dock.cpp
  src/inspector.cpp
  src/model/census.cpp
  src/model/fields.cpp
  src/model/history.cpp
  src/model/model.cpp
  src/model/profile.cpp
  src/model/trail.cpp
  src/panels/browser.cpp
  src/panels/editor.cpp
  src/panels/entity_page.cpp
  src/panels/figures.cpp
  src/panels/listing.cpp
  src/panels/panel.cpp
  src/panels/widgets.cpp)
target_include_directories(kiln_inspect PRIVATE src)
target_link_libraries(kiln_inspect PRIVATE kiln::imgui kiln::routine)
