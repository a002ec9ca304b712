kiln_add_test(immediate_test OPTIMISED SOURCES immediate_test.cpp
              LINK kiln::immediate count_allocations)
