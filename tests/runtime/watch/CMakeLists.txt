kiln_add_schema(bestiary_schema SCHEMA bestiary/bestiary.yaml)
kiln_add_test(tables_test SOURCES tables_test.cpp LINK bestiary_schema count_allocations)
