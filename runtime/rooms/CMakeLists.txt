kiln_add_layer(rooms LINK kiln::core kiln::io kiln::watch SOURCES
  src/cell_walls.cpp
  src/cells.cpp
  src/fingerprint.cpp
  src/pack.cpp
  src/property.cpp
  src/recipes.cpp
  src/room.cpp
  APART src/spawner.cpp src/watcher.cpp)

# A build without CMake links kiln_rooms, and need not know of kiln_watch.
target_sources(kiln_rooms PRIVATE "$<TARGET_OBJECTS:kiln_watch>")
