set(KILN_RANDOM_TYPES_SEED 1 CACHE STRING "Chooses the types that the data's property test uses")
mark_as_advanced(KILN_RANDOM_TYPES_SEED)
execute_process(COMMAND "${KILN_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/random_types.py"
                        ${KILN_RANDOM_TYPES_SEED}
                OUTPUT_VARIABLE random_types COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS random_types.py)
file(CONFIGURE OUTPUT jumble.yaml CONTENT "${random_types}" @ONLY)

kiln_add_schema(jumble_schema SCHEMA "${CMAKE_CURRENT_BINARY_DIR}/jumble.yaml")
kiln_add_schema(camp_schema SCHEMA camp.yaml)
kiln_add_schema(sequel_schema SCHEMA sequel.yaml)
kiln_add_test(data_test SOURCES containers_test.cpp migration_test.cpp property_test.cpp
              LINK camp_schema jumble_schema sequel_schema count_allocations)
target_compile_definitions(data_test PRIVATE KILN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
kiln_add_fault_tests(camp_faults SCHEMA camp_schema LEAKS)
