kiln_add_fuzzer(replay SOURCES replay_fuzzer.cpp LINK kiln::sdl COVER kiln_io kiln_sdl
                SEEDS "${PROJECT_SOURCE_DIR}/tests/runtime/sdl/fixtures/version1.replay")
