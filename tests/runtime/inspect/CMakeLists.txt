if(NOT TARGET kiln::imgui)
  return()
endif()

kiln_add_test(inspect_test
  SOURCES census_test.cpp fields_test.cpp history_test.cpp model_test.cpp panel_test.cpp
  LINK kiln::inspect kiln::imgui keep_code studio_code scripts_schema dungeon_code)
