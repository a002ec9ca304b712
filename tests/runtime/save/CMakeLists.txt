kiln_add_schema(release_schema SCHEMA release.yaml)
kiln_add_schema(patch_schema SCHEMA patch.yaml)
add_library(save_scene STATIC scene.cpp)
target_include_directories(save_scene PUBLIC .)
target_link_libraries(save_scene PUBLIC release_schema patch_schema)

kiln_add_test(save_test SOURCES file_test.cpp save_test.cpp APART migration_test.cpp
              LINK save_scene count_allocations)
target_compile_definitions(save_test PRIVATE KILN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
if(NOT WIN32)
  # It stands between the layer and these calls, to make each fail.
  target_sources(save_test PRIVATE posix_file_test.cpp)
  target_link_options(save_test PRIVATE
    LINKER:--wrap=open,--wrap=ftruncate,--wrap=write,--wrap=fsync,--wrap=rename)
endif()

# For the tests that hold `kiln diff` to what the loader does.
add_executable(save_probe probe.cpp)
target_link_libraries(save_probe PRIVATE save_scene)
