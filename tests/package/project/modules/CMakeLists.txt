kiln_add_schema(physics_schema SCHEMA physics.yaml)
add_library(physics STATIC drift.cpp)
target_link_libraries(physics PUBLIC physics_schema)
