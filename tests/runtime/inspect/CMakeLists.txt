if(NOT TARGET kiln::imgui)
  return()
endif()

kiln_add_test(inspect_test
  SOURCES census_test.cpp fields_test.cpp history_test.cpp model_test.cpp panel_test.cpp
  LINK kiln::inspect kiln::imgui keep_code studio_code scripts_schema dungeon_code)
if(NOT MSVC)
  # The code under test is in the libraries. Optimising the cases only takes time.
  target_compile_options(inspect_test PRIVATE -O0)
endif()
