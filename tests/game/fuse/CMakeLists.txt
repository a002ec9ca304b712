kiln_add_fault_tests(fuse_faults SCHEMA fuse_schema LEAKS)
kiln_add_test(fuse_tests SOURCES rules_test.cpp sweep_test.cpp LINK fuse_rules)
