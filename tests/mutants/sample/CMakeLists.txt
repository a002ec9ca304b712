# A small game with hooks and systems to plant bugs in. Its only tests are the generated ones and a
# sweep_run. run.py builds it as an outside project; Kiln's own build keeps it green and linted.
if(NOT TARGET kiln::core)
  cmake_minimum_required(VERSION 3.25)
  project(fair CXX)
  add_subdirectory("${KILN_SOURCE}" kiln)
  # A mutant then compiles one small file.
  set_target_properties(kiln_core PROPERTIES UNITY_BUILD OFF)
endif()

kiln_add_schema(fair_schema SCHEMA fair.yaml)
kiln_add_fault_tests(fair_faults SCHEMA fair_schema LEAKS
                     SOURCES gauges.cpp hooks.cpp play_test.cpp systems.cpp)
