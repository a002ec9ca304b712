kiln_add_layer(collide LINK kiln::core SOURCES
  src/grid.cpp
  src/heap.cpp
  src/movement.cpp
  src/nearest.cpp
  src/obstacle.cpp
  src/overlap.cpp
  src/probe.cpp
  src/ray.cpp
  src/shape.cpp
  src/space_index.cpp
  src/tier.cpp
  src/tile_text.cpp)
