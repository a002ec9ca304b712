kiln_add_layer(rooms LINK kiln::core kiln::io SOURCES
  src/fingerprint.cpp
  src/pack.cpp
  src/recipes.cpp
  src/room.cpp
  # A program that watches no maps need not be able to start another.
  APART src/process.cpp src/spawner.cpp src/watcher.cpp)
