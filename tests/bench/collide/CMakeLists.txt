kiln_add_schema(collide_bench_schema SCHEMA swarm.yaml)
add_executable(bench_collide collide.cpp scenes.cpp space.cpp)
target_link_libraries(bench_collide PRIVATE collide_bench_schema)
