find_package(SDL2 CONFIG REQUIRED)
_kiln_find_sdl_library(SDL2_image REQUIRED)

set(assets boxes.ttf cells.png flags.json high.wav lights.json lights.png low.ogg packed.png)
list(TRANSFORM assets PREPEND fixtures/assets/)
kiln_add_assets(sdl_test_assets AS fixtures::assets FILES ${assets} GRIDS cells=2x1)

kiln_add_test(sdl_tests
  SOURCES drawing/art_test.cpp drawing/canvas_test.cpp host/run_test.cpp input/controls_test.cpp
  APART drawing/assets_test.cpp drawing/scenery_test.cpp
  LINK sdl_test_assets kiln::sdl SDL2::SDL2 SDL2_image::SDL2_image)
target_compile_definitions(sdl_tests PRIVATE SDL_MAIN_HANDLED KILN_HAS_TTF=$<BOOL:${KILN_HAS_TTF}>)
kiln_embed(sdl_tests FILE "fixtures/awkward bytes.txt" AS fixtures::text::awkward)

kiln_add_test(session_tests SOURCES host/host_test.cpp host/replay_test.cpp host/window_test.cpp
                                    sound/sound_test.cpp
              LINK sdl_test_assets kiln::sdl SDL2::SDL2)
target_compile_definitions(session_tests PRIVATE SDL_MAIN_HANDLED KILN_HAS_MIXER=$<BOOL:${KILN_HAS_MIXER}>)
kiln_embed(session_tests FILE fixtures/version1.replay AS fixtures::replay_version1)
kiln_embed(session_tests FILE fixtures/preferences1.txt AS fixtures::preferences1)

# For drawing/test_pictures.py.
add_executable(draw_room drawing/draw_room.cpp)
target_link_libraries(draw_room PRIVATE kiln::sdl SDL2::SDL2)
target_compile_definitions(draw_room PRIVATE SDL_MAIN_HANDLED)

kiln_add_schema(pilot_schema SCHEMA pilot.yaml)
kiln_add_test(timeline_game_tests
  SOURCES host/online_test.cpp host/timeline_game_test.cpp input/feeder_test.cpp
  LINK pilot_schema kiln::sdl SDL2::SDL2 $<TARGET_NAME_IF_EXISTS:kiln::net>)
target_compile_definitions(timeline_game_tests PRIVATE SDL_MAIN_HANDLED KILN_HAS_NET=$<TARGET_EXISTS:kiln::net>)
kiln_embed(timeline_game_tests FILE fixtures/bindings1.txt AS fixtures::bindings1)

# For input/test_vocabulary.py.
add_executable(print_bindings input/print_bindings.cpp)
target_link_libraries(print_bindings PRIVATE kiln::sdl SDL2::SDL2)
