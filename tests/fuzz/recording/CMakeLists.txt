set(fixtures "${PROJECT_SOURCE_DIR}/tests/runtime/timeline/fixtures")
kiln_add_fuzzer(recording SOURCES recording_fuzzer.cpp LINK hunt_game COVER kiln_io kiln_timeline
                SEEDS "${fixtures}/version2.replay" "${fixtures}/version2_crashed.replay")
