if(WIN32)
  set(files src/file_windows.cpp)
else()
  set(files src/file_posix.cpp)
endif()

kiln_add_layer(save LINK kiln::core kiln::routine SOURCES
  ${files}
  src/checksum.cpp
  src/conversion.cpp
  src/image.cpp
  src/input.cpp
  src/loader.cpp
  src/names.cpp
  src/numbers.cpp
  src/output.cpp
  src/placement.cpp
  src/plan.cpp
  src/save.cpp
  src/saved_origins.cpp
  src/saved_type.cpp
  src/saved_world.cpp
  src/value_writer.cpp
  src/writer.cpp)

# Its files compile several times faster as one.
if(NOT KILN_LINT)
  set_target_properties(kiln_save PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  set_source_files_properties(${files} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
