add_library(count_allocations OBJECT support/allocations.cpp)

kiln_add_schema(model_schema SCHEMA model/model.yaml)
kiln_add_test(model_test OPTIMISED
  SOURCES model/calls.cpp model/loops.cpp model/model_test.cpp model/timeline.cpp
  LINK model_schema count_allocations)

kiln_add_schema(sight_schema SCHEMA model/sight.yaml)
kiln_add_schema(old_sight_schema SCHEMA model/old_sight.yaml)
add_library(sight_code STATIC model/sight.cpp)
target_link_libraries(sight_code PUBLIC sight_schema)
kiln_add_schema(herd_schema SCHEMA schemas/herd.yaml)
kiln_add_schema(loose_herd_schema SCHEMA schemas/loose_herd.yaml)
kiln_add_test(sight_test SOURCES model/sight_model_test.cpp model/sight_test.cpp groups_test.cpp
  LINK sight_code old_sight_schema herd_schema loose_herd_schema kiln::inspect_model count_allocations
  LABELS threads)
target_compile_definitions(sight_test PRIVATE KILN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
kiln_add_fault_tests(sight_faults SCHEMA sight_schema LINK sight_code)
kiln_add_fault_tests(herd_faults SCHEMA herd_schema)

kiln_add_schema(keep_schema SCHEMA schemas/keep.yaml)
add_library(keep_code STATIC schemas/keep.cpp)
target_include_directories(keep_code PUBLIC schemas)
target_link_libraries(keep_code PUBLIC keep_schema)

find_package(glm REQUIRED)
kiln_add_schema(studio_schema SCHEMA schemas/studio.yaml)
target_include_directories(studio_schema PUBLIC schemas)
target_link_libraries(studio_schema PUBLIC glm::glm)
add_library(studio_code STATIC schemas/studio.cpp)
target_link_libraries(studio_code PUBLIC studio_schema)

kiln_add_test(core_test OPTIMISED
  SOURCES copying_test.cpp entities_test.cpp hooks_test.cpp math_test.cpp systems_test.cpp timeline_test.cpp values_test.cpp
  APART schemas/timers.cpp
  LINK keep_code studio_code)

kiln_add_schema(swarm_schema SCHEMA schemas/swarm.yaml)
kiln_add_test(parallel_test OPTIMISED SOURCES parallel_test.cpp LINK swarm_schema count_allocations
              LABELS threads)
