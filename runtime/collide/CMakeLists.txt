kiln_add_layer(collide LINK kiln::core SOURCES
  src/grid.cpp
  src/movement.cpp
  src/nearest.cpp
  src/obstacle.cpp
  src/overlap.cpp
  src/probe.cpp
  src/shape.cpp
  src/tile_text.cpp)
