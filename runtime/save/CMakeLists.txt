kiln_add_layer(save LINK kiln::core kiln::io kiln::routine SOURCES
  src/conversion.cpp
  src/fill.cpp
  src/image.cpp
  src/load.cpp
  src/loader.cpp
  src/names.cpp
  src/numbers.cpp
  src/placement.cpp
  src/plan.cpp
  src/save.cpp
  src/saved_type.cpp
  src/saved_world.cpp
  src/value_writer.cpp)

# A build without CMake links kiln_save, kiln_jobs and kiln_core, and need not know of kiln_io.
target_sources(kiln_save PRIVATE "$<TARGET_OBJECTS:kiln_io>")
