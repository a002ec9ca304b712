find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)

kiln_add_test(sdl_tests
  SOURCES art_test.cpp canvas_test.cpp controls_test.cpp run_test.cpp scenery_test.cpp
  LINK kiln::sdl SDL2::SDL2 SDL2_image::SDL2_image)
target_include_directories(sdl_tests PRIVATE "${PROJECT_SOURCE_DIR}/runtime/sdl/src")
target_compile_definitions(sdl_tests PRIVATE SDL_MAIN_HANDLED)
kiln_embed(sdl_tests FILE "awkward bytes.txt" AS fixtures::text::awkward)

kiln_add_test(session_tests SOURCES host_test.cpp replay_test.cpp sound_test.cpp
              LINK kiln::sdl SDL2::SDL2)
target_include_directories(session_tests PRIVATE "${PROJECT_SOURCE_DIR}/runtime/sdl/src")
target_compile_definitions(session_tests PRIVATE SDL_MAIN_HANDLED KILN_HAS_MIXER=$<BOOL:${KILN_HAS_MIXER}>)
kiln_embed(session_tests FILE fixtures/version1.replay AS fixtures::replay_version1)

# For test_pictures.py.
add_executable(draw_room draw_room.cpp)
target_link_libraries(draw_room PRIVATE kiln::sdl SDL2::SDL2)
target_include_directories(draw_room PRIVATE "${PROJECT_SOURCE_DIR}/runtime/sdl/src")
target_compile_definitions(draw_room PRIVATE SDL_MAIN_HANDLED)
