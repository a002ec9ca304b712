kiln_add_test(sweep_test SOURCES sweep_test.cpp LINK keep_code)
kiln_add_fault_tests(keep_faults SCHEMA keep_schema LINK keep_code LEAKS)
kiln_add_fault_tests(studio_faults SCHEMA studio_schema LINK studio_code LEAKS)

kiln_add_schema(stage_schema SCHEMA stage.yaml)
kiln_add_test(stage_test SOURCES gauges_test.cpp stage.cpp sweep_run_test.cpp LINK stage_schema)
