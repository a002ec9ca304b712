kiln_add_schema(saved_schema SCHEMA saved.yaml)
add_executable(bench_save save.cpp)
target_link_libraries(bench_save PRIVATE saved_schema EnTT::EnTT)
