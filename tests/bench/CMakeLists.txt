find_package(benchmark REQUIRED)
find_package(EnTT 3.16 REQUIRED)
find_package(TBB REQUIRED)

# A short loop that happens to cross a cache line takes up to twice as long, whoever wrote it.
add_compile_options("$<$<CXX_COMPILER_ID:GNU,Clang>:-falign-loops=32>")

# 191 more components beside the nine of bench.yaml.
set(filler "")
foreach(number RANGE 1 191)
  string(APPEND filler "  Filler${number}: {fields: {value: f32}}\n")
endforeach()
file(CONFIGURE OUTPUT wide.yaml
     CONTENT "kiln: 1\nnamespace: wide\nimport: [bench.yaml]\ncomponents:\n${filler}")

kiln_add_schema(bench_schema SCHEMA storage/bench.yaml)
kiln_add_schema(wide_schema SCHEMA "${CMAKE_CURRENT_BINARY_DIR}/wide.yaml" IMPORT_DIRS storage)
kiln_add_schema(work_schema SCHEMA threads/work.yaml)

add_executable(bench_storage
               storage/arrays.cpp storage/entt_groups.cpp storage/entt_views.cpp storage/kiln.cpp)
target_link_libraries(bench_storage PRIVATE bench_schema EnTT::EnTT benchmark::benchmark_main)

# A component is in at most one group, so each group has its own copy of the schema. A macro renames
# the copy's namespace, which lets the same workloads be compiled for it in the same program.
function(add_grouped_contender name components)
  set(source "${CMAKE_CURRENT_SOURCE_DIR}/storage/bench.yaml")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(READ "${source}" schema)
  file(CONFIGURE OUTPUT ${name}.yaml CONTENT "${schema}groups:\n  Packed: [${components}]\n" @ONLY)
  kiln_add_schema(${name}_schema SCHEMA "${CMAKE_CURRENT_BINARY_DIR}/${name}.yaml")
  target_compile_definitions(${name}_schema PUBLIC bench=bench_${name}
                             bench_parts=bench_${name}_parts)
  add_library(bench_${name} OBJECT storage/kiln_${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE ${name}_schema benchmark::benchmark)
  target_link_libraries(bench_storage PRIVATE bench_${name})
endfunction()

add_grouped_contender(grouped_movers "Position, Velocity")
add_grouped_contender(grouped_mixed "Position, Velocity, Health")
add_grouped_contender(grouped_rare "Rare, Position")

add_executable(bench_wide storage/kiln.cpp storage/kiln_wide.cpp)
target_link_libraries(bench_wide PRIVATE bench_schema wide_schema benchmark::benchmark_main)

add_executable(bench_threads threads/threads.cpp)
target_link_libraries(bench_threads PRIVATE work_schema TBB::tbb benchmark::benchmark_main)

# run.py times the commands that compile these two.
add_executable(bench_with_kiln compile/with_kiln.cpp)
target_link_libraries(bench_with_kiln PRIVATE bench_schema)
add_executable(bench_with_entt compile/with_entt.cpp)
target_link_libraries(bench_with_entt PRIVATE EnTT::EnTT)
target_compile_features(bench_with_entt PRIVATE cxx_std_20)

add_subdirectory(collide)
add_subdirectory(editor)
add_subdirectory(emberkeep)
add_subdirectory(frame)
add_subdirectory(life)
add_subdirectory(lookups)
add_subdirectory(rooms)
add_subdirectory(save)
add_subdirectory(sprites)
if(KILN_NET)
  add_subdirectory(net)
endif()
