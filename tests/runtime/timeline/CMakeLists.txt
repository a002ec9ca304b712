kiln_add_schema(hunt_schema SCHEMA hunt.yaml)
add_library(hunt_game STATIC hunt.cpp)
target_include_directories(hunt_game PUBLIC .)
target_link_libraries(hunt_game PUBLIC hunt_schema)

kiln_add_test(timeline_test
  SOURCES determinism_test.cpp differences_test.cpp history_test.cpp recording_test.cpp
  LINK hunt_game count_allocations)
target_compile_definitions(timeline_test PRIVATE KILN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
