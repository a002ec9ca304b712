add_library(count_allocations OBJECT support/allocations.cpp)

kiln_add_schema(model_schema SCHEMA model/model.yaml)
kiln_add_test(model_test
  SOURCES model/calls.cpp model/loops.cpp model/model_test.cpp model/timeline.cpp
  LINK model_schema count_allocations)
