kiln_add_schema(scripts_schema SCHEMA scripts.yaml)
kiln_add_test(routine_test OPTIMISED SOURCES routine_test.cpp LINK scripts_schema)
target_include_directories(routine_test PRIVATE ../..)
