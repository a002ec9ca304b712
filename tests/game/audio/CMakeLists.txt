kiln_add_test(audio_tests SOURCES emberkeep_test.cpp LINK kiln::sdl)
target_include_directories(audio_tests PRIVATE "${PROJECT_SOURCE_DIR}/runtime/sdl/src")
kiln_embed(audio_tests FILE "${PROJECT_SOURCE_DIR}/game/emberkeep/audio/sounds.txt"
           AS fixtures::sounds)
