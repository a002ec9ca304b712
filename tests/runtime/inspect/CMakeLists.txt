if(NOT TARGET kiln::imgui)
  return()
endif()

kiln_add_schema(yard_schema SCHEMA yard.yaml)
kiln_add_test(inspect_test
  SOURCES census_test.cpp columns_test.cpp containers_test.cpp fields_test.cpp history_test.cpp
          model_test.cpp panel_test.cpp picture_test.cpp places_test.cpp
  LINK kiln::inspect kiln::inspect_model kiln::imgui keep_code studio_code scripts_schema
       camp_schema dungeon_code yard_schema)
