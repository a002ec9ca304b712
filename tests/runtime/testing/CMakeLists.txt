kiln_add_test(sweep_test SOURCES sweep_test.cpp LINK keep_code)
kiln_add_fault_tests(keep_faults SCHEMA keep_schema LINK keep_code)
kiln_add_fault_tests(studio_faults SCHEMA studio_schema LINK studio_code)
