kiln_add_schema(swarm_schema SCHEMA swarm.yaml)
add_executable(bench_collide collide.cpp)
target_link_libraries(bench_collide PRIVATE swarm_schema)
