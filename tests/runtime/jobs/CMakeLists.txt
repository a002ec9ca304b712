kiln_add_test(jobs_tests SOURCES jobs_test.cpp random_run_test.cpp
              LINK kiln::jobs count_allocations LABELS threads)
