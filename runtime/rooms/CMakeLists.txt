kiln_add_layer(rooms LINK kiln::core SOURCES
  src/pack.cpp
  src/parse.cpp
  src/room.cpp)
