kiln_add_test(audio_tests SOURCES emberkeep_test.cpp LINK kiln::sdl)
kiln_embed(audio_tests FILE "${PROJECT_SOURCE_DIR}/game/emberkeep/audio/sounds.txt"
           AS fixtures::sounds)
