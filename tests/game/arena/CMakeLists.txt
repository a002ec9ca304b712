kiln_add_fault_tests(arena_faults SCHEMA arena_schema LEAKS)
kiln_add_room_tests(arena_room_faults ROOMS arena_rooms)
kiln_add_test(arena_tests SOURCES play_test.cpp LINK arena_game)
