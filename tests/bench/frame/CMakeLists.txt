# The frame's schema and systems, for any benchmark that needs a game to run.
kiln_add_schema(seven_schema SCHEMA seven.yaml)
add_library(seven_systems STATIC systems.cpp)
target_include_directories(seven_systems PUBLIC .)
target_link_libraries(seven_systems PUBLIC seven_schema)

kiln_add_schema(idle_schema SCHEMA idle.yaml)
add_executable(bench_frame entt.cpp idle.cpp kiln.cpp tables.cpp)
target_link_libraries(bench_frame
                      PRIVATE seven_systems idle_schema EnTT::EnTT benchmark::benchmark_main)
