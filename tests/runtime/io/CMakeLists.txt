kiln_add_test(io_tests SOURCES bytes_test.cpp text_test.cpp whole_file_test.cpp LINK kiln::io)
