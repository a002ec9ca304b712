kiln_add_layer(rooms LINK kiln::core kiln::io SOURCES
  src/arguments.cpp
  src/fingerprint.cpp
  src/pack.cpp
  src/parse.cpp
  src/process.cpp
  src/recipes.cpp
  src/room.cpp
  src/watcher.cpp)
