# All that the inspector knows and does, apart from showing it.
kiln_add_layer(inspect_model LINK kiln::timeline SOURCES
  src/census.cpp
  src/columns.cpp
  src/editing.cpp
  src/fields.cpp
  src/model.cpp
  src/places.cpp
  src/profile.cpp
  src/trail.cpp)

# Dear ImGui has no stable binary interface, so the panel is compiled by whoever links it.
add_library(kiln_inspector_panel INTERFACE)
add_library(kiln::inspector_panel ALIAS kiln_inspector_panel)
set_target_properties(kiln_inspector_panel PROPERTIES EXPORT_NAME inspector_panel)
target_link_libraries(kiln_inspector_panel INTERFACE kiln::inspect_model)
target_sources(kiln_inspector_panel INTERFACE
               "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/panel/all.cpp>"
               "$<INSTALL_INTERFACE:share/kiln/inspector_panel/all.cpp>")
if(KILN_INSTALL)
  install(TARGETS kiln_inspector_panel EXPORT KilnTargets)
  install(DIRECTORY panel/ DESTINATION share/kiln/inspector_panel)
endif()
