kiln_add_schema(life_schema SCHEMA life.yaml)
add_executable(bench_life life.cpp)
target_link_libraries(bench_life PRIVATE life_schema)
