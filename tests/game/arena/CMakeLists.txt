kiln_add_fault_tests(arena_faults SCHEMA arena_schema LEAKS)
kiln_add_room_tests(arena_room_faults ROOMS arena_rooms)

find_package(SDL2 CONFIG REQUIRED)
kiln_add_test(arena_tests SOURCES play_test.cpp sweep_test.cpp APART replay_test.cpp LINK arena_game SDL2::SDL2)
target_compile_definitions(arena_tests PRIVATE SDL_MAIN_HANDLED KILN_HAS_TTF=$<BOOL:${KILN_HAS_TTF}>)
