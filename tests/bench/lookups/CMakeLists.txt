kiln_add_schema(lookups_schema SCHEMA lookups.yaml)
add_executable(bench_lookups lookups.cpp)
target_link_libraries(bench_lookups PRIVATE lookups_schema)
